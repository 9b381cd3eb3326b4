/// The haystack is mostly pieces of the needle, so that matches fail late and overlap.
fn generate(draw: &mut Draw) -> (String, String) {
    let letters = draw.pick(&["ab", "aaab", "abc", needle::ALPHABET]);
    let longest = draw.pick(&[3, 6, 12]);
    let needle = draw.text(1..=longest, letters);
    let haystack = draw.text_like(haystack::LEN, letters, |rng| {
        let mut text = String::new();
        for _ in 0..=rng.len(1..=20) {
            let cut = rng.below(needle.len());
            let other = rng.text(1, letters);
            let (start, end) = needle.split_at(cut);
            text += rng.pick(&[start, start, end, other.as_str(), needle.as_str()]);
        }
        text
    });
    (haystack, needle)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let text = rng.text(haystack::MAX_LEN, haystack::ALPHABET);
    let ending_in_b = |len: usize| "a".repeat(len - 1) + "b";
    vec![
        Large::new("equal texts", (&text, &text)),
        Large::new("the second half", (&text, &text[text.len() / 2..])),
        Large::new(
            "many near matches",
            (ending_in_b(haystack::MAX_LEN), ending_in_b(50)),
        ),
        Large::new(
            "long near matches",
            (
                "a".repeat(haystack::MAX_LEN),
                ending_in_b(needle::MAX_LEN - 100),
            ),
        )
        .optional(),
    ]
}

fn small_space() -> Vec<(String, String)> {
    every_pair(&every_text("ab", 5), &every_text("ab", 3))
}

fn brute(haystack: String, needle: String) -> i32 {
    haystack.find(&needle).map_or(-1, |at| at as i32)
}
