use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.jumps(1..=10_000, 100_000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing(
                "long jumps that all fall just short",
                [300, 10_000],
                |len| (Rng::jumps_falling_short(len),),
            )
            .exposes("every-jump-tried"),
            Large::new("one step at a time", (vec![1; 10_000],)),
            Large::new("a few long jumps over zeros", (rng.sparse_jumps(10_000),)),
        ]
    }

    fn valid((jumps,): Self::Args) -> Validity {
        within("the number of values", jumps.len(), 1..=10_000)?;
        all_within("a jump", &jumps, 0..=100_000)
    }

    /// Finds the first index that no earlier one can jump to.
    fn brute((jumps,): Self::Args) -> Option<i32> {
        let cut_off = |&to: &usize| (0..to).all(|from| (jumps[from] as usize) < to - from);
        Some((1..jumps.len()).find(cut_off).unwrap_or(jumps.len()) as i32 - 1)
    }
}
