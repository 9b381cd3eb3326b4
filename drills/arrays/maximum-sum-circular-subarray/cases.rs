fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many gains and losses", [1000, nums::MAX_LEN], |len| {
            rng.ints(len, nums::RANGE)
        })
        .exposes("every-start-tried"),
        Large::new("the largest sum", vec![nums::MAX; nums::MAX_LEN]),
        Large::new("the greatest losses", vec![nums::MIN; nums::MAX_LEN]),
    ]
}

fn brute(nums: Vec<i32>) -> i32 {
    let mut best = nums[0];
    for start in 0..nums.len() {
        let mut sum = 0;
        for at in start..start + nums.len() {
            sum += nums[at % nums.len()];
            best = best.max(sum);
        }
    }
    best
}
