fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.jumps(nums::LEN, nums::MAX)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    rng.large_jumps(nums::MAX_LEN, "every-jump-tried")
}

/// Marks, from the right, each index that leads to the last.
fn brute(nums: Vec<i32>) -> bool {
    let mut leads = vec![true; nums.len()];
    for from in (0..nums.len() - 1).rev() {
        leads[from] = leads[from + 1..]
            .iter()
            .take(nums[from] as usize)
            .any(|&good| good);
    }
    leads[0]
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
