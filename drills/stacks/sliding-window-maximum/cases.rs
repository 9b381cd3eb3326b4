fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let k = draw.window_width(nums.len());
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing(
            "a long fall under a wide window",
            [3000, nums::MAX_LEN],
            |len| {
                let nums: Vec<i32> = (0..len as i32).map(|i| nums::MAX - i / 5).collect();
                (nums, len / 2)
            },
        )
        .exposes("window-searched-afresh"),
        Large::new(
            "random values",
            (rng.ints(nums::MAX_LEN / 2, nums::RANGE), 100),
        ),
    ]
}

fn brute(nums: Vec<i32>, k: i32) -> Option<Vec<i32>> {
    nums.windows(k as usize)
        .map(|window| window.iter().copied().max())
        .collect()
}
