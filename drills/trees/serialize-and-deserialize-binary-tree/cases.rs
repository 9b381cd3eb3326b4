use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Tree;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -1000..=1000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let longest = rng.tree(TreeShape::Random, &[-1000; MOST]);
        let mut cases = rng.large_trees(MOST, -1000..=1000);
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
