fn generate(draw: &mut Draw) -> (String, String) {
    draw.similar_texts(1..=60, text1::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // Never both at the limit: a million pairs in a Python dict take most of the time allowed.
    let long = rng.text(text1::MAX_LEN, text1::ALPHABET);
    vec![
        Large::new(
            "random text of four letters",
            (rng.text(text1::MAX_LEN, "acgt"), rng.text(400, "acgt")),
        )
        .exposes("prefixes-solved-again"),
        Large::new(
            "the second half of a text, and the whole",
            (&long[500..], &long),
        ),
        Large::new(
            "a text and the same moved far along",
            rng.shifted_texts(400, 210, text1::ALPHABET),
        )
        .exposes("prefixes-solved-again"),
    ]
}

/// Looks for each subsequence of the first text in the second.
fn brute(text1: String, text2: String) -> Option<i32> {
    if text1.len() > 10 {
        return None;
    }
    let common = |set: &u32| {
        let mut rest = text2.bytes();
        let mut chosen = text1.bytes().enumerate().filter(|(i, _)| set >> i & 1 == 1);
        chosen.all(|(_, letter)| rest.any(|other| other == letter))
    };
    (0..1 << text1.len())
        .filter(common)
        .map(|set| set.count_ones() as i32)
        .max()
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
