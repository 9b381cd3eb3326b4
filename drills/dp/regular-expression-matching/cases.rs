fn generate(draw: &mut Draw) -> (String, String) {
    let letters = draw.pick(&["ab", "ab", "abc", "mxyz"]);
    let mut pattern = String::new();
    let items = draw.text(1..=p::MAX_LEN / 2, &format!("{letters}."));
    let mut starred = Vec::new();
    for item in items.chars() {
        starred.push(draw.chance(0.4));
        pattern.push(item);
        if starred.last() == Some(&true) {
            pattern.push('*');
        }
    }
    let text = draw.text_like(s::LEN, letters, |rng| {
        let mut text = String::new();
        for (item, &star) in items.chars().zip(&starred) {
            let copies = if star { rng.below(4) } else { 1 };
            text += &rng.text(copies, &item.to_string().replace('.', letters));
        }
        match rng.below(5) {
            0..=2 => text.insert_str(rng.below(text.len() + 1), &rng.text(1, letters)),
            3 => text.truncate(rng.below(text.len() + 1)),
            _ => {}
        }
        text
    });
    (text, pattern)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("many stars and no match", [8, p::MAX_LEN], |len| {
            ("a".repeat(len), "a*".repeat(len / 2 - 1) + "b")
        })
        .work_of(|n| n * n)
        .exposes("positions-solved-again"),
        Large::new(
            "a dot for every letter",
            ("z".repeat(s::MAX_LEN), ".".repeat(p::MAX_LEN)),
        ),
    ]
}

fn valid(_: String, p: String) -> Validity {
    require(
        !p.starts_with('*') && !p.contains("**"),
        "every `*` comes straight after a letter or a `.`",
    )
}

/// Keeps every length of text that the pattern so far can match.
fn brute(s: String, p: String) -> bool {
    let (s, p) = (s.as_bytes(), p.as_bytes());
    let mut ends = vec![0];
    for (at, &item) in p.iter().enumerate().filter(|it| *it.1 != b'*') {
        let copies = if p.get(at + 1) == Some(&b'*') {
            0..=s.len()
        } else {
            1..=1
        };
        let fits = |run: &[u8]| run.iter().all(|&letter| item == b'.' || item == letter);
        let mut next = Vec::new();
        for start in ends {
            for count in copies.clone() {
                if s.get(start..start + count).is_some_and(fits) {
                    next.push(start + count);
                }
            }
        }
        ends = without_repeats(next);
    }
    ends.contains(&s.len())
}

fn small_space() -> Vec<(String, String)> {
    every_pair(&every_text("ab", 3), &every_text("a.*", 4))
}
