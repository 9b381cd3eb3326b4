use crate::kit::prelude::*;

const MOST: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree, Tree);
    type Answer = bool;

    fn generate(draw: &mut Draw) -> Self::Args {
        // Where every node holds what a solution writes for a gap, it cannot see the shape.
        let range = if draw.chance(0.3) {
            let filler = draw.pick(&[0, 0, -1, -1, -10_000, 10_000]);
            filler..=filler
        } else {
            -10_000..=10_000
        };
        let tree = draw.tree(0..=MOST - 1, range.clone());
        if !draw.chance(0.65) {
            return (tree.clone(), tree);
        }
        let other = draw.near_copy(&tree, range);
        if draw.chance(0.5) {
            (other, tree)
        } else {
            (tree, other)
        }
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.tree_of(TreeShape::Balanced, MOST, -10_000..=10_000);
        let chain = rng.tree(TreeShape::RightChain, &[0; MOST]);
        let mut other = chain.clone();
        other.values[MOST - 1] = 1;
        vec![
            Large::new("two full trees", (&full, &full)),
            Large::new("chains that differ in the last node", (chain, other)),
        ]
    }

    fn valid((p, q): Self::Args) -> Validity {
        nodes_within(&p.values, 0..=MOST, -10_000..=10_000)?;
        nodes_within(&q.values, 0..=MOST, -10_000..=10_000)
    }

    fn brute((p, q): Self::Args) -> Option<bool> {
        Some(p.values_by_path() == q.values_by_path())
    }
}
