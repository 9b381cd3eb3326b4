fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let len = nums.len() as i32;
    let most = draw.pick(&[len, len, len, len, 3 * len, 3 * len, k::MAX]);
    (nums, draw.uniform_int(0..=most))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("over half a turn", [3000, nums::MAX_LEN], |len| {
            (rng.ints(len, -999..=999), len as i32 / 5 * 3)
        })
        .exposes("one-step-at-a-time"),
        Large::new(
            "one step short of a full turn",
            (Vec::from_iter(0..nums::MAX_LEN), nums::MAX_LEN - 1),
        )
        .optional(),
    ]
}

fn brute(nums: Vec<i32>, k: usize) -> Vec<i32> {
    let mut moved = nums.clone();
    for (at, &num) in nums.iter().enumerate() {
        moved[(at + k) % nums.len()] = num;
    }
    moved
}
