use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, String);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        draw.similar_texts(1..=60, LOWERCASE)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        // Never both at the limit: a million pairs in a Python dict take most of the time allowed.
        let long = rng.text(1_000, LOWERCASE);
        vec![
            Large::new(
                "random text of four letters",
                (rng.text(1_000, "acgt"), rng.text(400, "acgt")),
            )
            .exposes("prefixes-solved-again"),
            Large::new(
                "the second half of a text, and the whole",
                (&long[500..], &long),
            ),
            Large::new(
                "a text and the same moved far along",
                rng.shifted_texts(400, 210, LOWERCASE),
            )
            .exposes("prefixes-solved-again"),
        ]
    }

    fn valid((text1, text2): Self::Args) -> Validity {
        [text1, text2].iter().try_for_each(|text| {
            within("the length of a text", text.len(), 1..=1_000)?;
            spelled_with("a text", text, LOWERCASE)
        })
    }

    /// Looks for each subsequence of the first text in the second.
    fn brute((text1, text2): Self::Args) -> Option<i32> {
        if text1.len() > 10 {
            return None;
        }
        let common = |set: &u32| {
            let mut rest = text2.bytes();
            let mut chosen = text1.bytes().enumerate().filter(|(i, _)| set >> i & 1 == 1);
            chosen.all(|(_, letter)| rest.any(|other| other == letter))
        };
        (0..1 << text1.len())
            .filter(common)
            .map(|set| set.count_ones() as i32)
            .max()
    }
}
