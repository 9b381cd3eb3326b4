use crate::kit::prelude::*;

const LEN: usize = 200_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = bool;

    /// A palindrome, perhaps with one flaw, in mixed case and with symbols strewn in.
    fn generate(draw: &mut Draw) -> Self::Args {
        let s = draw.text_like(1..=LEN, PRINTABLE, |rng| {
            let all = [LOWERCASE, DIGITS].concat();
            let alphabet = rng.pick(&["ab", "az09", "0p1q", DIGITS, all.as_str()]);
            let len = rng.len(1..=LEN);
            let mut core: Vec<char> = rng.text(len, alphabet).chars().collect();
            for i in 0..len / 2 {
                core[len - 1 - i] = core[i];
            }
            if rng.chance(0.7) {
                core[rng.below(len)] = rng.pick(&Vec::from_iter(alphabet.chars()));
            }
            let symbols = PRINTABLE.replace(char::is_alphanumeric, "");
            let symbols = rng.pick(&[" ,.", "_ ", "@[`{/:", symbols.as_str()]);
            let mut s = String::new();
            for letter in core {
                s.push(rng.pick(&[letter, letter.to_ascii_uppercase()]));
                let gap = rng.pick(&[0, 0, 0, 1, 2]);
                s += &rng.text(gap, symbols);
            }
            if rng.chance(0.5) {
                s.chars().rev().collect()
            } else {
                s
            }
        });
        (s,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let half = rng.text(LEN / 2 - 1, PRINTABLE);
        let mirrored = half.chars().rev().collect::<String>().to_uppercase();
        vec![
            Large::new("a long palindrome", (format!("{half}aa{mirrored}"),)),
            Large::new("only the middle differs", (format!("{half}ab{mirrored}"),)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 1..=LEN)?;
        spelled_with("s", &s, PRINTABLE)
    }

    fn brute((s,): Self::Args) -> Option<bool> {
        let mut kept = s.to_lowercase();
        kept.retain(char::is_alphanumeric);
        Some(kept.chars().eq(kept.chars().rev()))
    }
}
