fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("random values", [1000, nums::MAX_LEN], |len| {
            rng.ints(len, nums::RANGE)
        })
        .exposes("sorts-each-prefix"),
        Large::new("falling values", Vec::from_iter((0..nums::MAX_LEN).rev())),
    ]
}

fn brute(mut nums: Vec<i32>) -> Vec<i32> {
    let count = nums.len();
    let median = |last: usize| {
        nums[..=last].sort_unstable();
        nums[last / 2]
    };
    (0..count).map(median).collect()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("very many falling values", [30, 120_000], |len| {
            Vec::from_iter((0..len).rev())
        })
        .work_of(|n| n),
    ]
}
