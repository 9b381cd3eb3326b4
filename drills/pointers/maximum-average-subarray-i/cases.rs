fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    draw.ints_with_window(nums::LEN, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half_width = |len: usize| (rng.ints(len, nums::RANGE), len / 2);
    vec![
        Large::growing(
            "a window half as wide as the list",
            [3000, nums::MAX_LEN],
            half_width,
        )
        .exposes("window-summed-afresh"),
        Large::new(
            "the lowest sum",
            (vec![nums::MIN; nums::MAX_LEN], nums::MAX_LEN),
        ),
    ]
}

fn brute(nums: Vec<f64>, k: usize) -> f64 {
    let average = |window: &[f64]| window.iter().sum::<f64>() / k as f64;
    nums.windows(k)
        .map(average)
        .fold(f64::NEG_INFINITY, f64::max)
}
