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

fn brute(nums: Vec<i32>, k: i32) -> Option<i32> {
    nums.windows(k as usize)
        .map(|window| window.iter().sum())
        .max()
}
