/// Most patterns are a shuffled run of the text, some of them with one letter changed.
fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", "abc", "abcz", s::ALPHABET]);
    let s = draw.text(s::LEN, alphabet);
    let p = draw.text_like(p::LEN, alphabet, |rng| {
        if rng.chance(0.15) {
            let len = 1 + rng.below(s.len() + 2);
            return rng.text(len, alphabet);
        }
        let longest = rng.pick(&[4, s.len()]).min(s.len());
        let len = 1 + rng.below(longest);
        let start = rng.below(s.len() - len + 1);
        let mut run: Vec<char> = s[start..start + len].chars().collect();
        rng.shuffle(&mut run);
        if rng.chance(0.3) {
            run[0] = 'a';
        }
        run.into_iter().collect()
    });
    (s, p)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let long_pattern = |len: usize| {
        let p = rng.text(len / 2, s::ALPHABET);
        (p.repeat(2), p)
    };
    vec![
        Large::growing("every window matches", [600, s::MAX_LEN], long_pattern)
            .exposes("window-counted-afresh"),
        Large::new(
            "two long texts, one letter apart",
            ("a".repeat(s::MAX_LEN), "a".repeat(p::MAX_LEN - 1) + "b"),
        ),
    ]
}

fn brute(s: String, p: String) -> Vec<i32> {
    let mut wanted = p.into_bytes();
    wanted.sort_unstable();
    let mut starts = Vec::new();
    for (start, run) in s.as_bytes().windows(wanted.len()).enumerate() {
        let mut run = run.to_vec();
        run.sort_unstable();
        if run == wanted {
            starts.push(start as i32);
        }
    }
    starts
}
