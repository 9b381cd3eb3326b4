use crate::drill::prelude::*;

const LEN: usize = 200_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = bool;

    /// A palindrome, perhaps with one flaw, in mixed case and with symbols strewn in.
    fn generate(draw: &mut Draw) -> Self::Args {
        let s = draw.text_like(1..=LEN, PRINTABLE, |dice| {
            let all = [LOWERCASE, DIGITS].concat();
            let alphabet = dice.pick(&["ab", "az09", "0p1q", DIGITS, all.as_str()]);
            let len = dice.len(1..=LEN);
            let mut core: Vec<char> = dice.text(len, alphabet).chars().collect();
            for i in 0..len / 2 {
                core[len - 1 - i] = core[i];
            }
            if dice.chance(0.7) {
                core[dice.below(len)] = dice.pick(&Vec::from_iter(alphabet.chars()));
            }
            let symbols = PRINTABLE.replace(char::is_alphanumeric, "");
            let symbols = dice.pick(&[" ,.", "_ ", "@[`{/:", symbols.as_str()]);
            let mut s = String::new();
            for letter in core {
                s.push(dice.pick(&[letter, letter.to_ascii_uppercase()]));
                let gap = dice.pick(&[0, 0, 0, 1, 2]);
                s += &dice.text(gap, symbols);
            }
            if dice.chance(0.5) {
                s.chars().rev().collect()
            } else {
                s
            }
        });
        (s,)
    }

    fn large(dice: &mut Dice) -> Vec<Large> {
        let half = dice.text(LEN / 2 - 1, PRINTABLE);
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
