use crate::kit::prelude::*;

const MOST: usize = 5000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(0..=MOST, -5000..=5000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let list = |len| (rng.ints(len, -5000..=5000),);
        vec![Large::growing("a long list", [150, MOST], list).exposes("walks-to-the-tail")]
    }

    fn valid((list,): Self::Args) -> Validity {
        nodes_within(&list, 0..=MOST, -5000..=5000)
    }

    fn brute((list,): Self::Args) -> Option<Self::Answer> {
        Some(list.into_iter().rev().collect())
    }
}
