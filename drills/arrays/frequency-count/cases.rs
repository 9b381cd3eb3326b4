const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the longest text", rng.text(s::MAX_LEN, s::ALPHABET)),
        Large::new("one letter throughout", "z".repeat(s::MAX_LEN)),
    ]
}

fn brute(s: String) -> Vec<i32> {
    let count = |letter| s.matches(letter).count() as i32;
    LOWERCASE.chars().map(count).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long text", [30, 120_000], |len| {
        rng.text(len, s::ALPHABET)
    })]
}
