//! Limits and brute-force views for drills on linked lists and trees.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::checks::{all_within, require, within};
use super::tree::Tree;
use crate::drill::Validity;

/// Checks the values of a linked list or a tree: how many there are, and each one's range.
pub fn nodes_within(
    values: &[i32],
    nodes: RangeInclusive<usize>,
    range: RangeInclusive<i32>,
) -> Validity {
    within("the number of nodes", values.len(), nodes)?;
    all_within("a value", values, range)
}

impl Tree {
    /// Each value under the turns that lead to it from the root, such as `LRL`. The map runs in
    /// preorder, a route's length is its depth, and its prefixes are its ancestors.
    pub fn values_by_path(&self) -> BTreeMap<String, i32> {
        let mut routes = BTreeMap::new();
        let mut waiting = vec![(self.root, String::new())];
        while let Some((place, route)) = waiting.pop() {
            if let Some(node) = place {
                waiting.push((self.left[node], format!("{route}L")));
                waiting.push((self.right[node], format!("{route}R")));
                routes.insert(route, self.values[node]);
            }
        }
        routes
    }

    /// The values from left to right.
    pub fn values_in_order(&self) -> Vec<i32> {
        let nodes = self.in_order().into_iter();
        nodes.map(|node| self.values[node]).collect()
    }

    pub fn require_search_tree(&self) -> Validity {
        require(
            self.values_in_order().is_sorted_by(|a, b| a < b),
            "the tree is a binary search tree of distinct values",
        )
    }

    /// This node and all below it. The other nodes keep their numbers, but cannot be reached.
    pub fn subtree(&self, node: usize) -> Self {
        let root = Some(node);
        Self {
            root,
            ..self.clone()
        }
    }
}

/// The longest start that two routes share: the route to their lowest common ancestor.
pub fn common_prefix<'a>(a: &'a str, b: &str) -> &'a str {
    &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]
}
