use crate::kit::prelude::*;

const MOST: usize = 5000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, Vec<i32>);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        // A plain reversal tells a lost link, which otherwise loops for ever, from any other halt.
        let longest_target = if draw.chance(0.35) { 0 } else { MOST };
        (
            draw.ints(0..=MOST, -1000..=1000),
            draw.ints(0..=longest_target, -1000..=1000),
        )
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let lists = |len| (rng.ints(len, -1000..=1000), rng.ints(len, -1000..=1000));
        vec![Large::growing("two long lists", [150, MOST], lists).exposes("walks-to-the-tail")]
    }

    fn valid((source, target): Self::Args) -> Validity {
        nodes_within(&source, 0..=MOST, -1000..=1000)?;
        nodes_within(&target, 0..=MOST, -1000..=1000)
    }

    fn brute((source, target): Self::Args) -> Option<Self::Answer> {
        Some(source.into_iter().rev().chain(target).collect())
    }
}
