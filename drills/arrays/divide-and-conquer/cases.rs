fn large(rng: &mut Rng) -> Vec<Large> {
    let descending = Vec::from_iter((0..nums::MAX_LEN as i32).rev());
    vec![
        Large::growing("random values", [1000, 30_000], |len| {
            rng.ints(len, nums::RANGE)
        })
        .exposes("every-pair-tried"),
        Large::new("the most inversions", descending),
    ]
}

fn brute(nums: Vec<i32>) -> i32 {
    let mut count = 0;
    for (j, later) in nums.iter().enumerate() {
        for earlier in &nums[..j] {
            count += i32::from(earlier > later);
        }
    }
    count
}
