use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree, usize);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let tree = draw.search_tree(1..=MOST, 0..=10_000);
        let k = draw.int(1..=tree.values.len() as i32) as usize;
        (tree, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.search_tree_of(TreeShape::Balanced, MOST, 0..=10_000);
        let chain = rng.search_tree_of(TreeShape::LeftChain, Tree::DEEP, 0..=10_000);
        vec![
            Large::new("the last value of a full tree", (full, MOST)),
            Large::new("the middle of a long chain", (chain, Tree::DEEP / 2)),
        ]
    }

    fn valid((tree, k): Self::Args) -> Validity {
        nodes_within(&tree.values, 1..=MOST, 0..=10_000)?;
        tree.require_search_tree()?;
        within("k", k, 1..=tree.values.len())
    }

    fn brute((mut tree, k): Self::Args) -> Option<i32> {
        Some(*tree.values.select_nth_unstable(k - 1).1)
    }
}
