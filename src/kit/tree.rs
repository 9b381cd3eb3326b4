//! A binary tree for generators and brute forces. In JSON it is in level order, with `null`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Nodes are indices into the three lists, so no depth can overflow a stack.
#[derive(Debug, Clone, Default)]
pub struct Tree {
    pub root: Option<usize>,
    pub values: Vec<i32>,
    pub left: Vec<Option<usize>>,
    pub right: Vec<Option<usize>>,
}

impl Tree {
    /// The Cartesian tree of `(rank, value)` pairs in left-to-right order: the root of each subtree
    /// is its node of the lowest rank.
    pub fn from_ranks(nodes: &[(i32, i32)]) -> Self {
        let mut tree = Self::unlinked(nodes.iter().map(|&(_, value)| value).collect());
        let mut right_edge: Vec<usize> = Vec::new();
        for (node, &(rank, _)) in nodes.iter().enumerate() {
            while let Some(lower) = right_edge.pop_if(|other| nodes[*other].0 > rank) {
                tree.left[node] = Some(lower);
            }
            if let Some(&parent) = right_edge.last() {
                tree.right[parent] = Some(node);
            }
            right_edge.push(node);
        }
        tree.root = right_edge.first().copied();
        tree
    }

    /// The nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut stack, mut next) = (Vec::new(), Vec::new(), self.root);
        loop {
            stack.extend(std::iter::successors(next, |&node| self.left[node]));
            let Some(node) = stack.pop() else {
                return order;
            };
            order.push(node);
            next = self.right[node];
        }
    }

    /// Each value, keyed by the turns that lead to it from the root, such as `LRL`. The map is in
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

    pub fn parents(&self) -> Vec<Option<usize>> {
        let mut parents = vec![None; self.values.len()];
        for node in 0..self.values.len() {
            for child in [self.left[node], self.right[node]].into_iter().flatten() {
                parents[child] = Some(node);
            }
        }
        parents
    }

    fn unlinked(values: Vec<i32>) -> Self {
        Self {
            root: None,
            left: vec![None; values.len()],
            right: vec![None; values.len()],
            values,
        }
    }
}

/// The longest prefix that two paths share: the path to their lowest common ancestor.
pub fn common_prefix<'a>(a: &'a str, b: &str) -> &'a str {
    &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (mut places, mut next) = (vec![self.root], 0);
        while let Some(&place) = places.get(next) {
            places.extend(
                place
                    .into_iter()
                    .flat_map(|node| [self.left[node], self.right[node]]),
            );
            next += 1;
        }
        while places.pop_if(|place| place.is_none()).is_some() {}
        out.collect_seq(
            places
                .iter()
                .map(|place| place.map(|node| self.values[node])),
        )
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let places = Vec::<Option<i32>>::deserialize(input)?;
        let mut tree = Self::unlinked(places.iter().flatten().copied().collect());
        let mut numbers = 0..;
        let mut nodes = places
            .iter()
            .map(|place| place.and_then(|_| numbers.next()));
        tree.root = nodes.next().flatten();
        for node in 0..tree.values.len() {
            (tree.left[node], tree.right[node]) = (nodes.next().flatten(), nodes.next().flatten());
        }
        Ok(tree)
    }
}

#[cfg(test)]
mod tests {
    use super::Tree;
    use crate::drill::Json;

    #[test]
    fn ranks_give_the_shape_and_level_order_keeps_it() {
        let tree = Tree::from_ranks(&[(1, 10), (2, 20), (0, 30), (5, 40), (3, 50)]);
        let json = Json::of(&tree);
        assert_eq!(json.as_str(), "[30,10,50,null,20,40]");
        let read: Tree = json.read().unwrap();
        let values: Vec<i32> = read
            .in_order()
            .iter()
            .map(|&node| read.values[node])
            .collect();
        assert_eq!((values, Json::of(&read)), (vec![10, 20, 30, 40, 50], json));
    }
}
