fn generate(draw: &mut Draw) -> (String, i32) {
    let alphabet = draw.pick(&["ab", "ubo", "abecidoyuz", s::ALPHABET]);
    let letters: Vec<char> = alphabet.chars().collect();
    let (indices, k) = draw.ints_with_window(s::LEN, 0..=letters.len() as i32 - 1);
    (indices.iter().map(|&at| letters[at as usize]).collect(), k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let only_vowels = rng.text(s::MAX_LEN, "aeiou");
    let half_width = |len: usize| (rng.text(len, s::ALPHABET), len / 2);
    vec![
        Large::growing(
            "a window half as wide as the text",
            [3000, s::MAX_LEN],
            half_width,
        )
        .exposes("window-counted-afresh"),
        Large::new("only vowels, in one window", (only_vowels, s::MAX_LEN)),
    ]
}

fn brute(s: String, k: usize) -> Option<usize> {
    let vowels_from = |start: usize| {
        s[start..start + k]
            .matches(['a', 'e', 'i', 'o', 'u'])
            .count()
    };
    (0..=s.len() - k).map(vowels_from).max()
}
