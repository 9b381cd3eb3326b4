use crate::kit::prelude::*;

const LEN: usize = 10_000;
const BRACKETS: &str = "()[]{}";
const PAIRS: [&str; 3] = ["()", "[]", "{}"];

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = bool;

    const GENERATED: usize = 400;

    /// A balanced text, most often with one flaw.
    fn generate(draw: &mut Draw) -> Self::Args {
        let s = draw.text_like(1..=LEN, BRACKETS, |rng| {
            let pairs = rng.len(1..=150);
            let mut s: Vec<char> = balanced(rng, pairs).chars().collect();
            let at = rng.below(s.len() - 1);
            match rng.below(11) {
                0 => s[at] = rng.pick(&Vec::from_iter(BRACKETS.chars())),
                1 => s.truncate(at + 1),
                2 => s = s.split_off(at + 1),
                3..=6 => s.swap(at, at + 1),
                _ => {}
            }
            s.into_iter().collect()
        });
        (s,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let (open, close) = ("([{{".repeat(LEN / 8), "}}])".repeat(LEN / 8));
        vec![
            Large::new("one deep nest", (format!("{open}{close}"),)),
            Large::new("never closed", (open.repeat(2),)),
            Large::new("random nesting", (balanced(rng, LEN / 2),)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 1..=LEN)?;
        spelled_with("s", &s, BRACKETS)
    }

    /// Deletes pairs that stand side by side, for as long as there are any.
    fn brute((mut s,): Self::Args) -> Option<bool> {
        while let Some(pair) = PAIRS.into_iter().find(|&pair| s.contains(pair)) {
            s = s.replace(pair, "");
        }
        Some(s.is_empty())
    }
}

fn balanced(rng: &mut Rng, pairs: usize) -> String {
    let mut s = String::new();
    for _ in 0..pairs {
        s.insert_str(rng.below(s.len() + 1), rng.pick(&PAIRS));
    }
    s
}
