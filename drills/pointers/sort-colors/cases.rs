fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long list", [30, 60_000], |len| {
            rng.ints(len, nums::RANGE)
        })
        .exposes("every-pair-compared"),
    ]
}

fn brute(mut nums: Vec<i32>) -> Vec<i32> {
    nums.sort_unstable();
    nums
}
