fn generate(draw: &mut Draw) -> (String, String) {
    let letters = draw.pick(&["ab", "ab", "abc", "aAzZ", s::ALPHABET]);
    // No count can overflow with so few letters.
    let text = draw.text(1..=32, letters);
    let wanted = draw.text_like(t::LEN, letters, |rng| {
        let (share, extra) = (rng.pick(&[0.2, 0.4, 0.7]), rng.pick(&[0, 0, 0, 1]));
        let mut kept = text.clone();
        kept.retain(|_| rng.chance(share));
        kept + &rng.text(extra, letters)
    });
    (text, wanted)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let mut runs = String::new();
    for letter in s::ALPHABET.chars().take(50) {
        runs += &letter.to_string().repeat(s::MAX_LEN / 50);
    }
    let trimmed = runs[1..runs.len() - 1].to_owned();
    vec![
        Large::new("one letter", ("a".repeat(s::MAX_LEN), "a".repeat(3)))
            .exposes("prefixes-solved-again"),
        Large::new("two long texts of runs", (runs, trimmed)).exposes("prefixes-solved-again"),
    ]
}

fn valid(s: String, t: String) -> Validity {
    let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
    for _ in 0..2 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in &s {
            for at in (0..t.len()).rev().filter(|&at| t[at] == *letter) {
                let Some(sum) = ways[at + 1].checked_add(ways[at]) else {
                    return require(
                        false,
                        "the count for any prefixes or suffixes fits in 32 bits",
                    );
                };
                ways[at + 1] = sum;
            }
        }
        s.reverse();
        t.reverse();
    }
    Ok(())
}

/// Lists every subsequence.
fn brute(s: String, t: String) -> Option<usize> {
    if s.len() > 11 {
        return None;
    }
    let mut all = vec![String::new()];
    for letter in s.chars() {
        for at in 0..all.len() {
            all.push(format!("{}{letter}", all[at]));
        }
    }
    Some(all.iter().filter(|it| **it == t).count())
}
