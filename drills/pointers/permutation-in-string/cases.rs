/// Most patterns are a shuffled run of the text, many of them with one letter changed.
fn generate(draw: &mut Draw) -> (String, String) {
    if draw.chance(0.1) {
        let texts = draw.unrecorded(lookalikes);
        return texts
            .map(|text| draw.text_like(s1::LEN, s1::ALPHABET, |_| text))
            .into();
    }
    let alphabet = draw.pick(&["ab", "abc", "abcz", s1::ALPHABET]);
    let s2 = draw.text(s2::LEN, alphabet);
    let s1 = draw.text_like(s1::LEN, alphabet, |rng| {
        if rng.chance(0.2) {
            let len = 1 + rng.below(s2.len() + 2);
            return rng.text(len, alphabet);
        }
        let len = 1 + rng.below(s2.len());
        let (last, any) = (s2.len() - len, rng.below(s2.len() - len + 1));
        let start = rng.pick(&[0, last, any]);
        let mut run: Vec<char> = s2[start..start + len].chars().collect();
        rng.shuffle(&mut run);
        if rng.chance(0.6) {
            run[0] = rng.pick(&Vec::from_iter(alphabet.chars()));
        }
        run.into_iter().collect()
    });
    (s1, s2)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let growing = Large::growing("only the last window matches", [320, s1::MAX_LEN], |len| {
        let s2 = rng.text(len - 1, "abcd") + "z";
        (s2.chars().rev().take(len / 4).collect::<String>(), s2)
    });
    vec![
        growing.exposes("window-counted-afresh"),
        Large::new(
            "two long texts, one letter apart",
            ("a".repeat(s1::MAX_LEN), "a".repeat(s1::MAX_LEN - 1) + "b"),
        ),
    ]
}

fn brute(s1: String, s2: String) -> bool {
    let sorted = |letters: &[u8]| {
        let mut letters = letters.to_vec();
        letters.sort_unstable();
        letters
    };
    let wanted = sorted(s1.as_bytes());
    s2.as_bytes()
        .windows(s1.len())
        .any(|run| sorted(run) == wanted)
}

/// Two texts with other letters that a lossy key takes for the same: their codes have one sum, or
/// one sum of squares too, or their counts read alike when written with no separator.
fn lookalikes(rng: &mut Rng) -> [String; 2] {
    let counts: [&[usize]; 2] = rng.pick(&[
        [&[1, 0, 1][..], &[0, 2, 0]],
        [&[1, 0, 0, 0, 1, 1, 0], &[0, 1, 1, 0, 0, 0, 1]],
        [&[1, 11], &[11, 1]],
    ]);
    let first = rng.below(s1::ALPHABET.len() - counts[0].len() + 1);
    counts.map(|counts| {
        let runs = s1::ALPHABET[first..].chars().zip(counts);
        let mut letters: Vec<char> = runs
            .flat_map(|(letter, &count)| vec![letter; count])
            .collect();
        rng.shuffle(&mut letters);
        letters.into_iter().collect()
    })
}
