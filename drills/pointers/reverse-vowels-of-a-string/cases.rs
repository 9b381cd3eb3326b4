const VOWELS: &str = "aeiouAEIOU";

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&["aeb", "aeioubcy", "aAbeE yY", "aeiouAEIOUbY.1", s::ALPHABET]);
    if draw.chance(0.3) {
        return draw.text(s::LEN, alphabet);
    }
    draw.text_like(s::LEN, alphabet, |rng| {
        let len = rng.len(s::LEN);
        rng.text(len, alphabet)
    })
}

fn small_space() -> Vec<String> {
    every_text("aEb", 5)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing(
            "a long text of mostly vowels",
            [3000, s::MAX_LEN / 5 * 2],
            |len| mostly_vowels(rng, len),
        )
        .exposes("string-rebuilt"),
        Large::new("a long text", rng.text(s::MAX_LEN / 6, s::ALPHABET)),
        Large::new(
            "vowels only at the start",
            format!("aE{}", rng.text(s::MAX_LEN / 6, "xyZ ")),
        ),
        Large::new("the longest text", mostly_vowels(rng, s::MAX_LEN)).optional(),
    ]
}

fn brute(s: String) -> String {
    let mut stack: Vec<char> = s.chars().filter(|&it| VOWELS.contains(it)).collect();
    let replaced = |it: char| {
        if VOWELS.contains(it) {
            stack.pop()
        } else {
            Some(it)
        }
    };
    s.chars().filter_map(replaced).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long text", [100, 400_000], |len| {
            mostly_vowels(rng, len)
        })
        .exposes("string-rebuilt"),
    ]
}

fn mostly_vowels(rng: &mut Rng, len: usize) -> String {
    rng.text(len, "aeiouAEIOUb")
}
