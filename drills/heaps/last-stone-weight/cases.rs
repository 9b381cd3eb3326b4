fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very many stones",
        [30, 40_000],
        |len| rng.ints(len, stones::RANGE),
    )]
}

fn brute(mut stones: Vec<i32>) -> i32 {
    for last in (1..stones.len()).rev() {
        stones[..=last].sort_unstable();
        stones[last - 1] = stones[last] - stones[last - 1];
    }
    stones[0]
}
