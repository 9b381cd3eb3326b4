use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -1000..=1000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        rng.large_trees(MOST, -1000..=1000)
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -1000..=1000)
    }

    /// Climbs from each leaf to the root.
    fn brute((tree,): Self::Args) -> Option<Self::Answer> {
        let parents = tree.parents();
        let climb = |leaf| std::iter::successors(Some(leaf), |&node| parents[node]);
        let nodes = tree.in_order().into_iter();
        let leaves = nodes.filter(|&node| tree.left[node].or(tree.right[node]).is_none());
        Some(
            leaves
                .map(|leaf| climb(leaf).map(|node: usize| tree.values[node]).sum())
                .collect(),
        )
    }
}
