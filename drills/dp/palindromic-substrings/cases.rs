use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.mirrored_text(1..=120, LOWERCASE),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("one letter throughout", ("a".repeat(1_000),))
                .exposes("every-substring-tested"),
            Large::new("random text of two letters", (rng.text(1_000, "yz"),)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 1..=1_000)?;
        spelled_with("s", &s, LOWERCASE)
    }

    fn brute((s,): Self::Args) -> Option<i32> {
        let parts = (1..=s.len()).flat_map(|len| s.as_bytes().windows(len));
        Some(
            parts
                .filter(|part| part.iter().eq(part.iter().rev()))
                .count() as i32,
        )
    }
}
