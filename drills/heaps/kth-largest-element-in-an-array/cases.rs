fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("equal values", [1500, nums::MAX_LEN], |len| {
            (vec![1; len], len / 2)
        })
        .exposes("equal-values-on-one-side"),
        Large::growing(
            "the middle of random values",
            [1500, nums::MAX_LEN],
            |len| (rng.ints(len, nums::RANGE), len / 2),
        ),
        Large::new("rising values", (Vec::from_iter(nums::RANGE), nums::MAX)).optional(),
    ]
}

fn brute(mut nums: Vec<i32>, k: usize) -> i32 {
    nums.sort_unstable();
    nums[nums.len() - k]
}
