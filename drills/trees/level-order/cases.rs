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

    /// A stable sort of the preorder by depth.
    fn brute((tree,): Self::Args) -> Option<Self::Answer> {
        let mut nodes = Vec::from_iter(tree.values_by_path());
        nodes.sort_by_key(|(route, _)| route.len());
        Some(nodes.iter().map(|&(_, value)| value).collect())
    }
}
