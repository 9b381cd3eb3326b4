fn generate(draw: &mut Draw) -> (String, i32) {
    let alphabet = draw.pick(&["AB", "ABC", "AXYZ", s::ALPHABET]);
    let s = draw.text(s::LEN, alphabet);
    let len = s.len() as i32;
    let k = draw.int_like(0..=len, |rng| {
        let most = rng.pick(&[1, 2, len / 3, len]);
        rng.int(0..=most)
    });
    (s, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let nearly_one_letter = [1000, s::MAX_LEN - 2002, 1000]
        .map(|len| "A".repeat(len))
        .join("Z");
    let mixed = |len: usize| (rng.text(len, "ABCXYZ"), len / 4);
    vec![
        Large::growing(
            "a quarter of the letters may change",
            [3000, s::MAX_LEN],
            mixed,
        )
        .exposes("every-start-tried"),
        Large::new(
            "every letter may change",
            (rng.text(s::MAX_LEN, s::ALPHABET), s::MAX_LEN),
        ),
        Large::new("one letter nearly throughout", (nearly_one_letter, 1)),
    ]
}

/// From each start and for each letter, runs up to the first other letter that is one too many.
fn brute(s: String, k: i32) -> Option<i32> {
    let reach = |start: usize, kept: char| {
        let mut others = s[start..].match_indices(|letter| letter != kept);
        others.nth(k as usize).map_or(s.len() - start, |(at, _)| at)
    };
    let reaches =
        (0..s.len()).flat_map(|start| s::ALPHABET.chars().map(move |kept| reach(start, kept)));
    (s.len() <= 100).then(|| reaches.max().unwrap_or(0) as i32)
}
