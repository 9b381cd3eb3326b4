use crate::kit::prelude::*;

const MOST: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Tree;

    const GENERATED: usize = 200;

    /// Small, since a subtree that is hung on both sides by mistake doubles at each level.
    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=10, -100..=100),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        rng.large_trees(MOST, -100..=100)
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -100..=100)
    }

    fn brute((mut tree,): Self::Args) -> Option<Tree> {
        std::mem::swap(&mut tree.left, &mut tree.right);
        Some(tree)
    }
}
