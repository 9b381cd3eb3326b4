fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random costs", [300, cost::MAX_LEN], |len| {
            rng.ints(len, cost::RANGE)
        })
        .exposes("prefixes-solved-again"),
        Large::new("the highest costs", vec![cost::MAX; cost::MAX_LEN]),
    ]
}

/// Tries every sequence of steps.
fn brute(cost: Vec<i32>) -> Option<Vec<i32>> {
    if cost.len() > 16 {
        return None;
    }
    let (mut least, mut ways) = (vec![i32::MAX; cost.len()], vec![(0, cost[0])]);
    while let Some((at, paid)) = ways.pop() {
        least[at] = least[at].min(paid);
        ways.extend(
            (at + 1..cost.len())
                .take(2)
                .map(|next| (next, paid + cost[next])),
        );
    }
    Some(least)
}
