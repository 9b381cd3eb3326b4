use crate::drill::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Tree;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -1000..=1000),)
    }

    fn large(dice: &mut Dice) -> Vec<Large> {
        let longest = dice.tree(TreeShape::Random, &[-1000; MOST]);
        let mut cases = dice.wide_and_deep(MOST, -1000..=1000);
        cases.push(Large::new(
            "the most nodes, with the longest value",
            (longest,),
        ));
        cases
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -1000..=1000)
    }

    fn brute((tree,): Self::Args) -> Option<Tree> {
        Some(tree)
    }
}
