fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.jumps(jumps::LEN, jumps::MAX)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    rng.large_jumps(jumps::MAX_LEN, "every-jump-tried")
}

/// Finds the first index that no earlier one can jump to.
fn brute(jumps: Vec<i32>) -> i32 {
    let cut_off = |&to: &usize| (0..to).all(|from| (jumps[from] as usize) < to - from);
    (1..jumps.len()).find(cut_off).unwrap_or(jumps.len()) as i32 - 1
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("long jumps that all stop short", [30, 60_000], |len| {
            Vec::from_iter((0..len).map(|at| (len - 2).saturating_sub(at)))
        })
        .work_of(|n| n)
        .exposes("every-jump-tried"),
    ]
}
