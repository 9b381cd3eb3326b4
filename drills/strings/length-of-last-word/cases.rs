fn generate(draw: &mut Draw) -> String {
    let mut text = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        let letters = rng.pick(&["ab ", "azAZ ", "abcdwxyzAZ ", s::ALPHABET]);
        rng.text(len, letters)
    });
    if text.trim().is_empty() {
        text.replace_range(..1, "a");
    }
    text
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("one long word", rng.text(s::MAX_LEN, LOWERCASE)),
        Large::new(
            "a letter, then spaces",
            "a".to_owned() + &" ".repeat(s::MAX_LEN - 1),
        ),
        Large::new("many words", rng.text(s::MAX_LEN, "abcZ ")),
    ]
}

fn small_space() -> Vec<String> {
    every_text("a ", 7)
}

fn valid(s: String) -> Validity {
    require(!s.trim().is_empty(), "s has at least one word")
}

fn brute(s: String) -> usize {
    s.split_whitespace().last().map_or(0, str::len)
}
