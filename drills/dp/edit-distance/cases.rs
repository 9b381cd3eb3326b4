fn generate(draw: &mut Draw) -> (String, String) {
    draw.similar_texts(0..=60, word1::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "random words",
            (
                rng.text(word1::MAX_LEN, word1::ALPHABET),
                rng.text(word2::MAX_LEN, word2::ALPHABET),
            ),
        )
        .exposes("prefixes-solved-again"),
        Large::new(
            "a long word and a short one",
            (rng.text(word1::MAX_LEN, "ab"), rng.text(60, "abc")),
        )
        .exposes("prefixes-solved-again"),
        Large::new(
            "a word and the same moved far along",
            rng.shifted_texts(300, 110, word1::ALPHABET),
        )
        .exposes("prefixes-solved-again"),
    ]
}

fn brute(word1: String, word2: String) -> Option<i32> {
    (0..=6).find(|&edits| within_edits(word1.as_bytes(), word2.as_bytes(), edits))
}

/// Tries each edit at the first difference.
fn within_edits(a: &[u8], b: &[u8], edits: i32) -> bool {
    match (a, b) {
        ([], rest) | (rest, []) => rest.len() as i32 <= edits,
        ([x, a @ ..], [y, b @ ..]) if x == y => within_edits(a, b, edits),
        _ => {
            edits > 0
                && [(1, 0), (0, 1), (1, 1)]
                    .iter()
                    .any(|&(i, j)| within_edits(&a[i..], &b[j..], edits - 1))
        }
    }
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two long texts", [8, 700], |len| {
            (rng.text(len, "abcd"), rng.text(len, "abcd"))
        })
        .work_of(|n| n * n),
    ]
}

fn small_space() -> Vec<(String, String)> {
    every_pair(&every_text("abc", 3), &every_text("ab", 4))
}
