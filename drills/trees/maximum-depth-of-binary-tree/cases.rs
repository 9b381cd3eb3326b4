use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = usize;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -100..=100),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let chain = rng.tree_of(TreeShape::RightChain, MOST, -100..=100);
        // A perfect tree has 8191 nodes. The next in order hangs below its last leaf.
        let ranks = (1..=8192_i32).map(|place| match place {
            8192 => (1, 0),
            _ => (-(place.trailing_zeros() as i32), 0),
        });
        let lopsided = Tree::from_ranks(&Vec::from_iter(ranks));
        let mut cases = rng.large_trees(MOST, -100..=100);
        cases.push(Large::new("the deepest tree", (chain,)));
        cases.push(Large::new("a full tree with one deeper leaf", (lopsided,)));
        cases
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -100..=100)
    }

    fn brute((tree,): Self::Args) -> Option<usize> {
        Some(
            tree.values_by_path()
                .keys()
                .map(|route| route.len() + 1)
                .max()
                .unwrap_or(0),
        )
    }
}
