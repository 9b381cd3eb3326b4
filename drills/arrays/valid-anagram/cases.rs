use crate::kit::prelude::*;

const LONGEST: usize = 50_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, String);
    type Answer = bool;

    const GENERATED: usize = 400;

    fn generate(draw: &mut Draw) -> Self::Args {
        let s = draw.text(1..=LONGEST, LOWERCASE);
        let t = draw.text_like(1..=LONGEST, LOWERCASE, |rng| {
            let mut letters = s.clone().into_bytes();
            rng.shuffle(&mut letters);
            let (last, known) = (letters.len() - 1, rng.pick(&letters));
            match rng.below(12) {
                0 => letters.truncate(last.max(1)),
                1 => letters.push(known),
                2 | 3 => letters[0] = known,
                4 => letters[0] = rng.pick(LOWERCASE.as_bytes()),
                // The sum of the letters stays the same.
                5 | 6 if letters[0] < b'z' && letters[last] > b'a' => {
                    letters[0] += 1;
                    letters[last] -= 1;
                }
                _ => {}
            }
            rng.shuffle(&mut letters);
            letters.into_iter().map(char::from).collect()
        });
        (s, t)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let s = rng.text(LONGEST, LOWERCASE);
        let t: String = s.chars().rev().collect();
        let shared = rng.text(LONGEST - 256, LOWERCASE);
        let apart = ["y", "z"].map(|letter| shared.clone() + &letter.repeat(256));
        vec![
            Large::new("the longest anagrams", (s, t)),
            Large::new("long texts whose counts differ by 256", apart),
        ]
    }

    fn valid((s, t): Self::Args) -> Validity {
        [("s", s), ("t", t)].iter().try_for_each(|(name, text)| {
            within(&format!("the length of {name}"), text.len(), 1..=LONGEST)?;
            spelled_with(name, text, LOWERCASE)
        })
    }

    fn brute((s, t): Self::Args) -> Option<bool> {
        let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
        s.sort_unstable();
        t.sort_unstable();
        Some(s == t)
    }
}
