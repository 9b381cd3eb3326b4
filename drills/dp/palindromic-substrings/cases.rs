fn generate(draw: &mut Draw) -> String {
    draw.mirrored_text(1..=120, s::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("one letter throughout", "a".repeat(s::MAX_LEN))
            .exposes("every-substring-tested"),
        Large::new("random text of two letters", rng.text(s::MAX_LEN, "yz")),
    ]
}

fn brute(s: String) -> i32 {
    let parts = (1..=s.len()).flat_map(|len| s.as_bytes().windows(len));
    parts
        .filter(|part| part.iter().eq(part.iter().rev()))
        .count() as i32
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("one letter throughout", [10, 3000], |len| "a".repeat(len))
            .work_of(|n| n * n)
            .exposes("every-substring-tested"),
    ]
}

fn small_space() -> Vec<String> {
    every_text("ab", 9)
}
