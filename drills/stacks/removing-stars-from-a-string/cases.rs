fn generate(draw: &mut Draw) -> String {
    let text = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        let keys = rng.pick(&["ab*", "abcxyz***", "abc***", s::ALPHABET]);
        rng.text(len, keys)
    });
    made_legal(&text)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing(
            "letters, then nearly as many stars",
            [1000, s::MAX_LEN],
            |len| rng.text(len / 2 + 5, LOWERCASE) + &"*".repeat(len / 2 - 5),
        )
        .exposes("string-rebuilt"),
        Large::new(
            "random stars",
            made_legal(&rng.text(s::MAX_LEN, "abcxyz***")),
        ),
        Large::new("no stars", rng.text(s::MAX_LEN, LOWERCASE)),
    ]
}

fn small_space() -> Vec<String> {
    every_text("ab*", 6)
}

fn valid(s: String) -> Validity {
    require(made_legal(&s) == s, "every star has a letter to erase")
}

fn brute(mut s: String) -> String {
    while let Some(at) = s.find('*') {
        s.replace_range(at - 1..=at, "");
    }
    s
}

/// Puts a letter in place of each star that has nothing to erase.
fn made_legal(text: &str) -> String {
    let mut letters = 0;
    let mend = |c: char| {
        let c = if c == '*' && letters == 0 { 'a' } else { c };
        letters += if c == '*' { -1 } else { 1 };
        c
    };
    text.chars().map(mend).collect()
}
