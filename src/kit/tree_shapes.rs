//! Binary trees.

use std::ops::RangeInclusive;

use super::tree::Tree;
use crate::random::{Draw, Rng};

#[derive(Debug, Clone, Copy)]
pub enum TreeShape {
    Balanced,
    LeftChain,
    RightChain,
    Zigzag,
    /// A chain with a leaf beside each link.
    Comb,
    Random,
}

impl Tree {
    /// The depth of a large, deep tree. Accepted solutions that copy a path at each node or nest
    /// generators are quadratic in the depth, and must stay well within the limits.
    pub const DEEP: usize = 2000;
}

impl TreeShape {
    /// The shapes of the usual large cases, with their names.
    pub const LARGE: [(&str, Self); 3] = [
        ("a full tree", Self::Balanced),
        ("a long chain to the left", Self::LeftChain),
        ("one long zigzag", Self::Zigzag),
    ];

    /// How many nodes a large tree of this shape has, where `limit` are allowed.
    pub fn most_nodes(self, limit: usize) -> usize {
        match self {
            Self::Balanced | Self::Random => limit,
            _ => limit.min(Tree::DEEP),
        }
    }
}

impl Draw {
    /// A tree of any `TreeShape`, with values in the shapes of `Rng::patterned_ints`.
    pub fn tree(&mut self, nodes: RangeInclusive<usize>, range: RangeInclusive<i32>) -> Tree {
        self.tree_like(nodes.clone(), range.clone(), |rng| {
            let len = rng.len(nodes);
            rng.patterned_ints(len, range)
        })
    }

    /// A tree of any shape with the proposed values from left to right. Its nodes are numbered in
    /// that order too, so sorting `values` sorts the tree.
    pub fn tree_like(
        &mut self,
        nodes: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
        propose: impl FnOnce(&mut Rng) -> Vec<i32>,
    ) -> Tree {
        use TreeShape::{Balanced, Comb, LeftChain, Random, RightChain, Zigzag};
        let propose = |rng: &mut Rng| {
            let values = propose(rng);
            let shapes = [Balanced, Balanced, LeftChain, RightChain, Zigzag, Comb];
            let shape = if rng.chance(0.55) {
                Random
            } else {
                rng.pick(&shapes)
            };
            rng.ranked(shape, &values)
        };
        Tree::from_ranks(&self.vec_like(nodes, propose, |draw, (rank, value)| {
            let rank = draw.int_like(0..=i32::MAX, |_| rank);
            (rank, draw.int_like(range.clone(), |_| value))
        }))
    }

    /// A binary search tree of distinct values.
    pub fn search_tree(
        &mut self,
        nodes: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Tree {
        let mut tree = self.distinct_tree(nodes, range);
        tree.values.sort_unstable();
        tree
    }
}

impl Rng {
    /// The tree of this shape that holds these values from left to right.
    pub fn tree(&mut self, shape: TreeShape, values: &[i32]) -> Tree {
        Tree::from_ranks(&self.ranked(shape, values))
    }

    fn ranked(&mut self, shape: TreeShape, values: &[i32]) -> Vec<(i32, i32)> {
        let len = values.len() as i32;
        let rank = |index: i32| match shape {
            TreeShape::Balanced => (len.ilog2() - (index + 1).trailing_zeros()) as i32,
            TreeShape::LeftChain => len - index,
            TreeShape::RightChain => index,
            TreeShape::Zigzag => (2 * index).min(2 * (len - index) - 1),
            TreeShape::Comb => {
                if index % 2 == 0 {
                    len
                } else {
                    index
                }
            }
            TreeShape::Random => self.int(0..=len * 2),
        };
        (0..len).map(rank).zip(values.iter().copied()).collect()
    }
}
