use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = Tree;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.tree(0..=MOST, -1000..=1000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.tree(TreeShape::Balanced, &[1000; MOST]);
        let deep = |nodes| (rng.tree_of(TreeShape::Zigzag, nodes, -1000..=1000),);
        vec![
            Large::new("a full tree of the highest values", (full,)),
            Large::growing("one long zigzag", [80, 2500], deep).exposes("sums-again-for-each-node"),
        ]
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 0..=MOST, -1000..=1000)
    }

    /// Adds each value to all its ancestors.
    fn brute((tree,): Self::Args) -> Option<Tree> {
        let (parents, mut sums) = (tree.parents(), tree.clone());
        for (node, value) in tree.values.iter().enumerate() {
            for above in std::iter::successors(parents[node], |&above| parents[above]) {
                sums.values[above] += value;
            }
        }
        Some(sums)
    }
}
