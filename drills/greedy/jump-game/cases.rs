use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = bool;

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

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=10_000)?;
        all_within("a jump", &nums, 0..=100_000)
    }

    /// Marks, from the right, each index that leads to the last.
    fn brute((nums,): Self::Args) -> Option<bool> {
        let mut leads = vec![true; nums.len()];
        for from in (0..nums.len() - 1).rev() {
            leads[from] = leads[from + 1..]
                .iter()
                .take(nums[from] as usize)
                .any(|&good| good);
        }
        Some(leads[0])
    }
}
