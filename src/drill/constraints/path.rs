//! An argument, or a part of one.

use std::fmt;

use crate::drill::Type;

/// A parameter and the indices after it, as in `edges[i][0]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    pub param: String,
    pub indices: Vec<Index>,
    /// Whether the parameter is a method's, and so has one value for each call.
    pub per_call: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Index {
    /// Every item of a list, or every node's value.
    Each,
    At(usize),
}

impl Path {
    pub fn index(&self, index: Index) -> Self {
        let mut path = self.clone();
        path.indices.push(index);
        path
    }

    pub fn at(&self, place: usize) -> Self {
        self.index(Index::At(place))
    }

    pub fn each(&self) -> Self {
        self.index(Index::Each)
    }

    /// The path to the value of every node in an argument of this type, if it has linked lists or trees.
    pub fn to_node_values(&self, ty: &Type) -> Option<Self> {
        let nodes = (0..=ty.depth()).fold(self.clone(), |path, _| path.each());
        match ty.innermost() {
            Type::ListNode | Type::CyclicList | Type::TreeNode | Type::NextTreeNode => Some(nodes),
            Type::RandomListNode => Some(nodes.at(0)),
            _ => None,
        }
    }

    /// Whether it leads to any number of values, not to exactly one.
    pub fn is_many(&self) -> bool {
        self.per_call || self.indices.contains(&Index::Each)
    }

    /// Whether it leads to all that `other` does, as `grid[i]` does for `grid[0]`.
    pub fn covers(&self, other: &Self) -> bool {
        let mut pairs = self.indices.iter().zip(&other.indices);
        self.param == other.param
            && self.indices.len() == other.indices.len()
            && pairs.all(|(own, other)| own == other || *own == Index::Each)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.param)?;
        let mut indices = self.indices.iter().zip('i'..);
        indices.try_for_each(|(index, letter)| match index {
            Index::Each => write!(out, "[{letter}]"),
            Index::At(place) => write!(out, "[{place}]"),
        })
    }
}
