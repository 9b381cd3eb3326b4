const PAIRS: [&str; 3] = ["()", "[]", "{}"];
const CASE_COUNT: usize = 400;

/// A balanced text, most often with one flaw.
fn generate(draw: &mut Draw) -> String {
    draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let pairs = rng.len(1..=150);
        let mut s: Vec<char> = balanced(rng, pairs).chars().collect();
        let at = rng.below(s.len() - 1);
        match rng.below(11) {
            0 => s[at] = rng.pick(&Vec::from_iter(s::ALPHABET.chars())),
            1 => s.truncate(at + 1),
            2 => s = s.split_off(at + 1),
            3..=6 => s.swap(at, at + 1),
            _ => {}
        }
        s.into_iter().collect()
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (open, close) = ("([{{".repeat(s::MAX_LEN / 8), "}}])".repeat(s::MAX_LEN / 8));
    vec![
        Large::new("one deep nest", format!("{open}{close}")),
        Large::new("never closed", open.repeat(2)),
        Large::new("random nesting", balanced(rng, s::MAX_LEN / 2)),
    ]
}

/// Deletes pairs that stand side by side, for as long as there are any.
fn brute(mut s: String) -> bool {
    while let Some(pair) = PAIRS.into_iter().find(|&pair| s.contains(pair)) {
        s = s.replace(pair, "");
    }
    s.is_empty()
}

fn balanced(rng: &mut Rng, pairs: usize) -> String {
    let mut s = String::new();
    for _ in 0..pairs {
        s.insert_str(rng.below(s.len() + 1), rng.pick(&PAIRS));
    }
    s
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a very deep nest",
        [32, 120_000],
        |len| "([".repeat(len / 4) + &"])".repeat(len / 4),
    )]
}
