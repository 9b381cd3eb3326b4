fn generate(draw: &mut Draw) -> String {
    let mut text = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        let letters = rng.pick(&["ab  ", "azAZ09  ", "abcdxyzAZ09 ", s::ALPHABET]);
        rng.text(len, letters)
    });
    if text.trim().is_empty() {
        text.replace_range(..1, "a");
    }
    text
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("many words", rng.text(s::MAX_LEN, "abcXYZ09  ")),
        Large::new("one long word", rng.text(s::MAX_LEN, LOWERCASE)),
        Large::new("one wide gap", format!("a{}b", " ".repeat(s::MAX_LEN - 2))),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    // Copying is so quick that it shows only in a very long text, which long words reach sooner.
    vec![
        Large::past_limits("very many words", [1500, 1_500_000], |len| {
            format!("{LOWERCASE}  {LOWERCASE} ").repeat(len / 55)
        })
        .exposes("result-copied"),
    ]
}

fn small_space() -> Vec<String> {
    every_text("ab ", 5)
}

fn valid(s: String) -> Validity {
    require(!s.trim().is_empty(), "s has at least one word")
}

/// Reverses the whole text, and then each word.
fn brute(s: String) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let words: Vec<String> = reversed(&s).split_whitespace().map(reversed).collect();
    words.join(" ")
}
