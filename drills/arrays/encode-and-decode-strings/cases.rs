use std::ops::RangeInclusive;

use crate::kit::prelude::*;

const MOST_STRINGS: usize = 200;
const LONGEST: usize = 200;
const CHARACTERS: RangeInclusive<char> = '\x01'..='\x7f';

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>,);
    type Answer = Vec<String>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let everything: String = CHARACTERS.collect();
        let alphabet = draw.pick(&["ab", "a#, ", "#012", "a,;:|/ #", "\\#,/:\"\n", &everything]);
        let longest = draw.pick(&[2, 4, 9, LONGEST, LONGEST]);
        (draw.vec(1..=20, |draw| draw.text(0..=longest, alphabet)),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let pairs: Vec<char> = CHARACTERS
            .flat_map(|a| CHARACTERS.flat_map(move |b| [a, b]))
            .collect();
        let pairs: Vec<String> = pairs.chunks(LONGEST).map(String::from_iter).collect();
        let full: Vec<String> = (0..MOST_STRINGS)
            .map(|_| rng.text(LONGEST, "0123456789#:,;|"))
            .collect();
        vec![
            Large::new("every pair of characters", (pairs,)),
            Large::new("the most digits and separators", (full,)),
        ]
    }

    fn valid((strs,): Self::Args) -> Validity {
        within("the number of strings", strs.len(), 1..=MOST_STRINGS)?;
        strs.iter().try_for_each(|text| {
            let plain = text.chars().all(|letter| CHARACTERS.contains(&letter));
            require(plain, "every character has a code from 1 to 127")?;
            within("the length of a string", text.len(), 0..=LONGEST)
        })
    }

    fn brute((strs,): Self::Args) -> Option<Vec<String>> {
        Some(strs)
    }
}
