//! Random binary trees, small and large.

use std::ops::RangeInclusive;

use super::lists::make_distinct;
use super::tree::Tree;
use crate::drill::Large;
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

/// How `near_copy` makes a tree differ.
#[derive(Clone, Copy)]
enum Change {
    Value,
    SidesSwapped,
    BranchCut,
    LeafAdded,
    NodeSkipped,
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
    /// A tree of any `TreeShape`, with values in the patterns of `Rng::patterned_ints`.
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
            let rank = draw.record_int(0..=i32::MAX, rank);
            (rank, draw.record_int(range.clone(), value))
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

    /// Like `tree`, but all values are different. The range must have enough of them.
    pub fn distinct_tree(
        &mut self,
        nodes: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Tree {
        let mut tree = self.tree(nodes, range.clone());
        make_distinct(&mut tree.values, range);
        tree
    }

    /// The tree with one small change, which may leave it equal. It keeps a root if it has one,
    /// and gains at most one node.
    pub fn near_copy(&mut self, tree: &Tree, range: RangeInclusive<i32>) -> Tree {
        use Change::{BranchCut, LeafAdded, NodeSkipped, SidesSwapped, Value};
        let (mut copy, nodes) = (tree.clone(), tree.in_order());
        if nodes.is_empty() {
            return copy;
        }
        let node = self.pick(&nodes);
        let (left, right) = (tree.left[node], tree.right[node]);
        let (side, child) = if self.chance(0.5) {
            (&mut copy.right, right)
        } else {
            (&mut copy.left, left)
        };
        match (
            self.pick(&[Value, SidesSwapped, BranchCut, LeafAdded, NodeSkipped]),
            child,
        ) {
            (SidesSwapped, _) if left != right => {
                (copy.left[node], copy.right[node]) = (right, left)
            }
            (BranchCut, Some(_)) => side[node] = None,
            (NodeSkipped, Some(child)) => side[node] = tree.left[child].or(tree.right[child]),
            (LeafAdded, None) => {
                side[node] = Some(tree.values.len());
                copy.left.push(None);
                copy.right.push(None);
                copy.values.push(self.int(range));
            }
            _ => copy.values[node] = self.int(range),
        }
        copy
    }
}

impl Rng {
    /// The tree of this shape that holds these values from left to right.
    pub fn tree(&mut self, shape: TreeShape, values: &[i32]) -> Tree {
        Tree::from_ranks(&self.ranked(shape, values))
    }

    /// A tree of this shape, with uniformly random values.
    pub fn random_tree(
        &mut self,
        shape: TreeShape,
        nodes: usize,
        range: RangeInclusive<i32>,
    ) -> Tree {
        let values = self.ints(nodes, range);
        self.tree(shape, &values)
    }

    /// A binary search tree of this shape. Its nodes are numbered in ascending order.
    pub fn search_tree(
        &mut self,
        shape: TreeShape,
        nodes: usize,
        range: RangeInclusive<i32>,
    ) -> Tree {
        let mut values = self.distinct(nodes, range);
        values.sort_unstable();
        self.tree(shape, &values)
    }

    /// The large cases of a drill whose only argument is any tree of up to `most` nodes.
    pub fn large_trees(&mut self, most: usize, range: RangeInclusive<i32>) -> Vec<Large> {
        let case = |(name, shape): (&str, TreeShape)| {
            Large::new(
                name,
                self.random_tree(shape, shape.most_nodes(most), range.clone()),
            )
        };
        TreeShape::LARGE.map(case).into()
    }

    /// Gives each value the rank that makes `Tree::from_ranks` build this shape.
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
