use crate::kit::prelude::*;

const LONGEST: usize = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.text(0..=LONGEST, LOWERCASE),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the longest text", (rng.text(LONGEST, LOWERCASE),)),
            Large::new("one letter throughout", ("z".repeat(LONGEST),)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 0..=LONGEST)?;
        spelled_with("s", &s, LOWERCASE)
    }

    fn brute((s,): Self::Args) -> Option<Vec<i32>> {
        let count = |letter| s.matches(letter).count() as i32;
        Some(LOWERCASE.chars().map(count).collect())
    }
}
