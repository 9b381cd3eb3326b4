use crate::drill::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = usize;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -100..=100),)
    }

    fn large(dice: &mut Dice) -> Vec<Large> {
        dice.wide_and_deep(MOST, -100..=100)
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -100..=100)
    }

    fn brute((tree,): Self::Args) -> Option<usize> {
        Some(
            tree.routes()
                .keys()
                .map(|route| route.len() + 1)
                .max()
                .unwrap_or(0),
        )
    }
}
