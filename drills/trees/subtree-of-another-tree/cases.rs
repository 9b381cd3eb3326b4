use crate::kit::prelude::*;

const MOST: usize = 2000;
const MOST_IN_SUB: usize = 1000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree, Tree);
    type Answer = bool;

    const GENERATED: usize = 400;

    /// One of the tree's own subtrees, often with a flaw. Few values make many false starts.
    fn generate(draw: &mut Draw) -> Self::Args {
        let range = draw.pick(&[0..=2, -10_000..=10_000]);
        let tree = draw.tree(1..=60, range.clone());
        let sub = tree.subtree(draw.pick(&tree.in_order()));
        let flawed = draw.chance(0.7);
        let sub = if flawed {
            draw.near_copy(&sub, range)
        } else {
            sub
        };
        (tree, sub)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let wide = rng.tree_of(TreeShape::Balanced, MOST, -10_000..=10_000);
        let half = wide
            .root
            .and_then(|root| wide.right[root])
            .map(|node| wide.subtree(node));
        let chain = rng.tree(TreeShape::RightChain, &[1; MOST]);
        let mut almost = rng.tree(TreeShape::RightChain, &[1; 60]);
        almost.values[59] = 2;
        vec![
            Large::new("half of a full tree", (wide, half)),
            Large::new("a chain that almost matches everywhere", (chain, almost)),
        ]
    }

    fn valid((tree, sub): Self::Args) -> Validity {
        nodes_within(&tree.values, 1..=MOST, -10_000..=10_000)?;
        nodes_within(&sub.values, 1..=MOST_IN_SUB, -10_000..=10_000)
    }

    fn brute((tree, sub): Self::Args) -> Option<bool> {
        let (wanted, nodes) = (sub.values_by_path(), tree.values.len());
        (nodes <= 40).then(|| (0..nodes).any(|node| tree.subtree(node).values_by_path() == wanted))
    }
}
