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
