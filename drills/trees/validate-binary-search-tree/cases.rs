use std::ops::RangeInclusive;

use crate::kit::prelude::*;

const MOST: usize = 10_000;
const VALUES: RangeInclusive<i32> = i32::MIN..=i32::MAX;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = bool;

    const GENERATED: usize = 400;

    /// A search tree, often with one flaw between two values that are next to each other.
    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.08) {
            return (draw.tree(1..=MOST, VALUES),);
        }
        let mut tree = draw.search_tree(1..=MOST, VALUES);
        let last = tree.values.len() - 1;
        if last > 0 && draw.chance(0.6) {
            let at = draw.int_like(1..=last as i32, |rng| rng.int(1..=last as i32)) as usize;
            match draw.pick(&[0, 0, 1, 2]) {
                0 => tree.values.swap(at - 1, at),
                1 => tree.values[at] = tree.values[at - 1],
                _ => tree.values[at - 1] = tree.values[at],
            }
        }
        (tree,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.search_tree_of(TreeShape::Balanced, MOST, VALUES);
        let mut flawed = rng.search_tree_of(TreeShape::Zigzag, Tree::DEEP, VALUES);
        flawed.values[Tree::DEEP / 2] = flawed.values[0];
        vec![
            Large::new("a full search tree", (full,)),
            Large::new("a long zigzag with a flaw at the bottom", (flawed,)),
        ]
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 1..=MOST, VALUES)
    }

    fn brute((tree,): Self::Args) -> Option<bool> {
        Some(tree.require_search_tree().is_ok())
    }
}
