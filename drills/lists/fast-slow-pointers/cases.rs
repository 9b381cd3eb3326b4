use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=MOST, -10_000..=10_000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        [("an even length", MOST), ("an odd length", MOST - 1)]
            .map(|(name, len)| Large::new(name, (rng.distinct(len, -10_000..=10_000),)))
            .into()
    }

    fn valid((list,): Self::Args) -> Validity {
        nodes_within(&list, 1..=MOST, -10_000..=10_000)
    }

    fn brute((list,): Self::Args) -> Option<i32> {
        Some(list[list.len() / 2])
    }
}
