//! What the drills on trees share: large trees, and trees that differ in one place.

use std::ops::RangeInclusive;

use super::tree::Tree;
use super::tree_shapes::TreeShape;
use crate::drill::Large;
use crate::random::{Draw, Rng};

#[derive(Clone, Copy)]
enum Flaw {
    Value,
    SidesSwapped,
    BranchCut,
    LeafAdded,
    NodeSkipped,
}

impl Draw {
    /// Like `tree`, but all values are different. The range must have enough of them.
    pub fn distinct_tree(
        &mut self,
        nodes: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Tree {
        let mut tree = self.tree(nodes, range.clone());
        super::lists::make_distinct(&mut tree.values, range);
        tree
    }

    /// The tree with one small change, which may come to nothing. It keeps a root if it has one,
    /// and gains at most one node.
    pub fn near_copy(&mut self, tree: &Tree, range: RangeInclusive<i32>) -> Tree {
        use Flaw::{BranchCut, LeafAdded, NodeSkipped, SidesSwapped, Value};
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
    /// A tree of this shape, with values even over the range.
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
}
