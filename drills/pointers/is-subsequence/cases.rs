/// `s` is some letters of `t`, often with two swapped, one doubled or one added.
fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", "abc", "abcxyz", t::ALPHABET]);
    let t = draw.text(t::LEN, alphabet);
    let s = draw.text_like(s::LEN, alphabet, |rng| {
        let share = rng.pick(&[0.3, 0.6, 0.9]);
        let kept = t.chars().filter(|_| rng.chance(share));
        let mut s: Vec<char> = kept.take(s::MAX_LEN - 1).collect();
        if !s.is_empty() {
            let (at, other) = (rng.below(s.len()), rng.below(s.len()));
            match rng.below(6) {
                0 => s.swap(at, other),
                1 => rng.shuffle(&mut s),
                2 | 3 => s.insert(at, s[at]),
                4 => s.extend(rng.text(1, alphabet).chars()),
                _ => {}
            }
        }
        s.into_iter().collect()
    });
    (s, t)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let s = rng.text(s::MAX_LEN - 1, "abcdef") + "z";
    let gap = t::MAX_LEN / s::MAX_LEN - 1;
    let t: String = s
        .chars()
        .map(|letter| format!("{}{letter}", rng.text(gap, "ghij")))
        .collect();
    vec![
        Large::new("the last letter completes the match", (&s, &t)),
        Large::new("only the last letter is missing", (&s, t.replace('z', "y"))),
    ]
}

/// `found[len]` says whether the first `len` letters of `s` occur in the part of `t` read so far.
fn brute(s: String, t: String) -> bool {
    let mut found = vec![false; s.len() + 1];
    found[0] = true;
    for letter in t.bytes() {
        for (at, wanted) in s.bytes().enumerate().rev() {
            found[at + 1] |= found[at] && wanted == letter;
        }
    }
    found[s.len()]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let ends_last = |len: usize| {
        let t = rng.text(len, "abcdef");
        (String::from_iter(t.chars().step_by(4)) + "z", t + "z")
    };
    vec![
        Large::past_limits("two long texts", [30, 120_000], ends_last)
            .exposes("whole-table-filled"),
    ]
}
