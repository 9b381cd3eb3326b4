use crate::kit::prelude::*;

const MOST: usize = 2000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Vec<Vec<i32>>;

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

    /// Files the preorder by depth.
    fn brute((tree,): Self::Args) -> Option<Self::Answer> {
        let mut levels: Self::Answer = Vec::new();
        for (route, value) in tree.values_by_path() {
            levels.resize(levels.len().max(route.len() + 1), Vec::new());
            levels[route.len()].push(value);
        }
        Some(levels)
    }
}
