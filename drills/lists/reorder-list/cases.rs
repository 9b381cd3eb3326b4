use crate::kit::prelude::*;

const MOST: usize = 50_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=MOST, 1..=1000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let list = |len| (rng.ints(len, 1..=1000),);
        vec![Large::growing("a long list", [1500, MOST], list).exposes("walks-to-the-tail")]
    }

    fn valid((list,): Self::Args) -> Validity {
        nodes_within(&list, 1..=MOST, 1..=1000)
    }

    fn brute((list,): Self::Args) -> Option<Self::Answer> {
        let ends = list.iter().zip(list.iter().rev());
        Some(ends.flat_map(|(&a, &b)| [a, b]).take(list.len()).collect())
    }
}
