fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    draw.ints_with_window(nums::LEN, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let falling = |len: usize| {
        let nums: Vec<i32> = (0..len as i32).map(|i| nums::MAX - i / 5).collect();
        (nums, len / 2)
    };
    vec![
        Large::growing(
            "a long fall under a wide window",
            [3000, nums::MAX_LEN],
            falling,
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

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("random values under a wide window", [30, 60_000], |len| {
            (rng.ints(len, nums::RANGE), len / 2)
        })
        .exposes("window-searched-afresh"),
    ]
}
