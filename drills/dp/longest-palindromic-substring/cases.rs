fn is_palindrome(text: &str) -> bool {
    text.bytes().eq(text.bytes().rev())
}

fn generate(draw: &mut Draw) -> String {
    let letters = if draw.chance(0.15) {
        "aA0zZ9"
    } else {
        s::ALPHABET
    };
    draw.mirrored_text(1..=120, letters)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "one letter, but for two in the middle",
            format!("{0}bc{0}", "a".repeat(s::MAX_LEN / 2 - 1)),
        )
        .exposes("every-substring-tested"),
        Large::new("the whole string", "Z9".repeat(s::MAX_LEN / 2 - 1) + "Z"),
        Large::new("random text of two letters", rng.text(s::MAX_LEN, "ab")),
    ]
}

fn brute(s: String) -> Option<String> {
    let s = s.as_str();
    let of_length = |len| (len..=s.len()).rev().map(move |end| &s[end - len..end]);
    let mut parts = (1..=s.len()).rev().flat_map(of_length);
    parts.find(|part| is_palindrome(part)).map(str::to_owned)
}

fn check(s: String, expected: String, got: String) -> Validity {
    let longest = format!("the answer has {} characters", expected.len());
    require(s.contains(&got), "the answer is a substring of s")
        .and(require(is_palindrome(&got), "the answer is a palindrome"))
        .and(require(got.len() == expected.len(), &longest))
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits(
            "a long text with only short palindromes",
            [10, 3000],
            |len| "abc".repeat(len / 3),
        )
        .work_of(|n| n * n),
        Large::past_limits("one letter, but for two in the middle", [10, 3000], |len| {
            format!("{0}bc{0}", "a".repeat(len / 2))
        })
        .work_of(|n| n * n)
        .exposes("every-substring-tested"),
    ]
}

fn small_space() -> Vec<String> {
    every_text("ab", 9)
}
