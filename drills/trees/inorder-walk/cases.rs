use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.7) {
            (draw.tree(0..=MOST, -10_000..=10_000),)
        } else {
            (draw.search_tree(0..=MOST, -10_000..=10_000),)
        }
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        rng.large_trees(MOST, -10_000..=10_000)
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -10_000..=10_000)
    }

    /// Sorts the routes, each ended by a letter between L and R.
    fn brute((tree,): Self::Args) -> Option<Self::Answer> {
        let mut nodes = Vec::from_iter(tree.values_by_path());
        nodes.sort_by_cached_key(|(route, _)| format!("{route}M"));
        Some(nodes.iter().map(|&(_, value)| value).collect())
    }
}
