const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let rising = |len: usize| rng.ints(len, nums::MIN / 2..=nums::MAX);
    vec![
        Large::growing("a long list with long runs", [1000, nums::MAX_LEN], rising)
            .exposes("every-start-tried"),
    ]
}

fn brute(nums: Vec<i32>) -> Option<Vec<i32>> {
    let best = |last: usize| {
        let sums = nums[..=last].iter().rev().scan(0, |sum, num| {
            *sum += num;
            Some(*sum)
        });
        sums.max()
    };
    (0..nums.len()).map(best).collect()
}
