const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = |len| rng.ints(len, head::RANGE);
    vec![Large::growing("a long list", [150, head::MAX_LEN], list).exposes("walks-to-the-tail")]
}

fn brute(list: Vec<i32>) -> Vec<i32> {
    list.into_iter().rev().collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [30, 60_000], |len| rng.ints(len, 0..=9))
            .exposes("walks-to-the-tail"),
    ]
}
