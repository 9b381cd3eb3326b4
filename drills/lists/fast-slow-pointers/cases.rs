const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    [
        ("an even length", head::MAX_LEN),
        ("an odd length", head::MAX_LEN - 1),
    ]
    .map(|(name, len)| Large::new(name, rng.distinct(len, head::RANGE)))
    .into()
}

fn brute(list: Vec<i32>) -> i32 {
    list[list.len() / 2]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        rng.ints(len, 0..=9)
    })]
}
