fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let (total, price) = draw.pick(&[(9, 3), (30, 9), (5_000, cost::MAX), (above::MAX, cost::MAX)]);
    let columns = draw.vec(above::LEN, |draw| {
        (draw.int(0..=total), draw.int(0..=price))
    });
    columns.into_iter().unzip()
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random totals", [300, above::MAX_LEN], |len| {
            (rng.ints(len, above::RANGE), rng.ints(len, cost::RANGE))
        })
        .exposes("paths-walked-again"),
        Large::new(
            "the highest totals",
            (
                vec![above::MAX; above::MAX_LEN],
                vec![cost::MAX; cost::MAX_LEN],
            ),
        ),
    ]
}

/// Tries each column at which the path can come down.
fn brute(above: Vec<i32>, cost: Vec<i32>) -> Option<Vec<i32>> {
    if cost.len() > 40 {
        return None;
    }
    let total = |down: usize, end: usize| above[down] + cost[down..=end].iter().sum::<i32>();
    (0..cost.len())
        .map(|end| (0..=end).map(|down| total(down, end)).min())
        .collect()
}
