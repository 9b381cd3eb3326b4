fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random costs", [20, cost::MAX_LEN], |len| {
            rng.ints(len, cost::RANGE)
        })
        .exposes("stairs-solved-again"),
        Large::new("the highest costs", vec![cost::MAX; cost::MAX_LEN])
            .exposes("stairs-solved-again"),
    ]
}

/// Tries every set of skipped stairs in which no two are neighbours.
fn brute(cost: Vec<i32>) -> Option<i32> {
    if cost.len() > 12 {
        return None;
    }
    let mut best = i32::MAX;
    for skipped in (0..1_usize << cost.len()).filter(|set| set & (set << 1) == 0) {
        let used = (0..cost.len()).filter(|stair| (skipped >> stair) & 1 == 0);
        best = best.min(used.map(|stair| cost[stair]).sum());
    }
    Some(best)
}
