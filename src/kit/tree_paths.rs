//! A tree's levels and downward paths as plain lists, and trees with a sum to look for.

use std::ops::RangeInclusive;

use super::tree::Tree;
use crate::random::Draw;

impl Tree {
    /// Holds the values in level order, with no gaps.
    pub fn complete(values: Vec<i32>) -> Self {
        let len = values.len();
        let place = |node: usize| (node < len).then_some(node);
        Self {
            root: place(0),
            left: (0..len).map(|node| place(2 * node + 1)).collect(),
            right: (0..len).map(|node| place(2 * node + 2)).collect(),
            values,
        }
    }

    /// The values at each depth, from left to right.
    pub fn levels(&self) -> Vec<Vec<i32>> {
        let mut levels: Vec<Vec<i32>> = Vec::new();
        for (path, value) in self.values_by_path() {
            levels.resize(levels.len().max(path.len() + 1), Vec::new());
            levels[path.len()].push(value);
        }
        levels
    }

    /// The turns that lead to this value, as in `values_by_path`.
    pub fn path_to(&self, value: i32) -> Option<String> {
        let mut paths = self.values_by_path().into_iter();
        Some(paths.find(|entry| entry.1 == value)?.0)
    }

    /// For each node, the values from the root down to it.
    pub fn root_paths(&self) -> Vec<Vec<i32>> {
        self.paths_down_to(Vec::from_iter(0..self.values.len()))
    }

    /// The same for each leaf, from left to right.
    pub fn leaf_paths(&self) -> Vec<Vec<i32>> {
        let mut leaves = self.in_order();
        leaves.retain(|&node| self.left[node].or(self.right[node]).is_none());
        self.paths_down_to(leaves)
    }

    fn paths_down_to(&self, ends: Vec<usize>) -> Vec<Vec<i32>> {
        let (parents, mut paths) = (self.parents(), Vec::new());
        for end in ends {
            let (mut path, mut next) = (Vec::new(), Some(end));
            while let Some(node) = next {
                path.push(self.values[node]);
                next = parents[node];
            }
            path.reverse();
            paths.push(path);
        }
        paths
    }
}

impl Draw {
    /// A tree whose values are mostly small, and a number of the same range. That is often the sum
    /// from the root to a leaf, and sometimes to another node.
    pub fn tree_with_sum(
        &mut self,
        nodes: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> (Tree, i32) {
        let values = self.pick(&[-2..=2, -9..=9, 0..=3, range.clone()]);
        let tree = self.tree(nodes, values);
        let paths = if self.chance(0.45) {
            tree.root_paths()
        } else {
            tree.leaf_paths()
        };
        if paths.is_empty() || self.chance(0.2) {
            return (tree, self.int(-2..=2));
        }
        let sum: i32 = self.pick(&paths).iter().sum();
        (tree, sum.clamp(*range.start(), *range.end()))
    }
}
