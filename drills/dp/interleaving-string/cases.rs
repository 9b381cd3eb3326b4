fn generate(draw: &mut Draw) -> (String, String, String) {
    let letters = draw.pick(&["ab", "ab", "abc", s1::ALPHABET]);
    let first = draw.text(0..=25, letters);
    let second = draw.text(0..=25, letters);
    let third = draw.text_like(s3::LEN, letters, |rng| {
        let mut mixed = mix(rng, &first, &second);
        match rng.below(9) {
            0 => mixed += &rng.text(1, letters),
            1 => mixed.truncate(mixed.len().saturating_sub(1)),
            2..=5 if !mixed.is_empty() => {
                let moved = mixed.remove(rng.below(mixed.len()));
                mixed.insert(rng.below(mixed.len() + 1), moved);
            }
            _ => {}
        }
        mixed
    });
    (first, second, third)
}

fn mix(rng: &mut Rng, first: &str, second: &str) -> String {
    let mut sources = [vec![0; first.len()], vec![1; second.len()]].concat();
    rng.shuffle(&mut sources);
    let mut rests = [first.chars(), second.chars()];
    sources
        .iter()
        .filter_map(|&source| rests[source].next())
        .collect()
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (first, second) = (rng.text(s1::MAX_LEN, "ab"), rng.text(s2::MAX_LEN, "ab"));
    let mixed = mix(rng, &first, &second);
    let run = "a".repeat(s1::MAX_LEN - 2);
    vec![
        Large::new("a random mix", (first, second, mixed)).exposes("positions-solved-again"),
        Large::new(
            "ties until the last letters",
            (
                format!("{run}bc"),
                format!("{run}bc"),
                format!("{run}{run}bccb"),
            ),
        )
        .exposes("positions-solved-again"),
    ]
}

/// Deals out the letters of `s3` in every way.
fn brute(s1: String, s2: String, s3: String) -> Option<bool> {
    let is_right = |deal: usize| {
        let mut hands = [String::new(), String::new()];
        for (at, letter) in s3.chars().enumerate() {
            hands[(deal >> at) & 1].push(letter);
        }
        hands[0] == s1 && hands[1] == s2
    };
    (s3.len() <= 10).then(|| (0..1 << s3.len()).any(is_right))
}
