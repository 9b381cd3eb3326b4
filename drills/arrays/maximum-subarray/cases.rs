fn large(rng: &mut Rng) -> Vec<Large> {
    let mixed = |len: usize| rng.ints(len, nums::RANGE);
    vec![
        Large::growing("many gains and losses", [3000, nums::MAX_LEN], mixed)
            .exposes("every-subarray-tried"),
        Large::new("the largest sum", vec![nums::MAX; nums::MAX_LEN]),
    ]
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    let sums_from = |first: usize| {
        nums[first..].iter().scan(0, |sum, num| {
            *sum += num;
            Some(*sum)
        })
    };
    (0..nums.len()).flat_map(sums_from).max()
}
