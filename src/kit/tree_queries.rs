//! Ways to read a tree, for brute forces.

use std::collections::BTreeMap;

use super::tree::Tree;

impl Tree {
    /// Each value under the turns that lead to it from the root, such as `LRL`. The map runs in
    /// preorder, a path's length is its depth, and its prefixes are its ancestors.
    pub fn values_by_path(&self) -> BTreeMap<String, i32> {
        let mut paths = BTreeMap::new();
        let mut waiting = vec![(self.root, String::new())];
        while let Some((place, path)) = waiting.pop() {
            if let Some(node) = place {
                waiting.push((self.left[node], format!("{path}L")));
                waiting.push((self.right[node], format!("{path}R")));
                paths.insert(path, self.values[node]);
            }
        }
        paths
    }

    /// The values from left to right.
    pub fn values_in_order(&self) -> Vec<i32> {
        let nodes = self.in_order().into_iter();
        nodes.map(|node| self.values[node]).collect()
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

/// The longest start that two paths share: the path to their lowest common ancestor.
pub fn common_prefix<'a>(a: &'a str, b: &str) -> &'a str {
    &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]
}
