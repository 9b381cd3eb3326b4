fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["abc", LOWERCASE, s::ALPHABET]);
    let s = draw.text(s::LEN, alphabet);
    let t = draw.text_like(s.len()..=s.len(), alphabet, |rng| {
        let mut t = renamed(rng, &s, alphabet);
        let (a, b) = (rng.below(t.len()), rng.below(t.len()));
        let (from, to) = (t[a], t[b]);
        match rng.below(7) {
            0 => t[a] = to,
            1 => t.swap(a, b),
            2 => t[a] = char::from(rng.pick(alphabet.as_bytes())),
            3 | 4 => return String::from_iter(t).replace(from, &to.to_string()),
            _ => {}
        }
        String::from_iter(t)
    });
    (s, t)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (same, far) = ("a".repeat(s::MAX_LEN - 1), "c".repeat(255));
    vec![
        Large::growing("a renaming of every character", [1500, s::MAX_LEN], |len| {
            let s = rng.text(len, s::ALPHABET);
            (String::from_iter(renamed(rng, &s, s::ALPHABET)), s)
        }),
        Large::new("a clash at the very end", (same.clone() + "b", same + "a")),
        Large::new(
            "a clash 256 places apart",
            (format!("a{far}ba"), format!("a{far}bb")),
        ),
    ]
}

fn brute(s: String, t: String) -> bool {
    let (s, t) = (s.as_bytes(), t.as_bytes());
    (0..s.len()).all(|j| (0..j).all(|i| (s[i] == s[j]) == (t[i] == t[j])))
}

fn renamed(rng: &mut Rng, text: &str, alphabet: &str) -> Vec<char> {
    let mut names = Vec::from_iter(alphabet.chars());
    rng.shuffle(&mut names);
    text.chars()
        .map(|c| names[alphabet.find(c).unwrap_or(0)])
        .collect()
}
