fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_with_many(0, nums::LEN, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let many_zeros = |len: usize| rng.ints(len, -1..=1);
    vec![
        Large::growing(
            "a third of the values are zero",
            [300, nums::MAX_LEN],
            many_zeros,
        )
        .exposes("shifts-for-each-zero"),
    ]
}

fn brute(mut nums: Vec<i32>) -> Vec<i32> {
    nums.sort_by_key(|&value| value == 0);
    nums
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many zeros", [30, 120_000], |len| rng.ints(len, -1..=1))
            .exposes("shifts-for-each-zero"),
    ]
}
