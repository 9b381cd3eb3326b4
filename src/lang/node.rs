//! The kinds of node that LeetCode declares for a solution.

use crate::drill::{Signature, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    List,
    Tree,
    Graph,
}

impl Node {
    pub const ALL: [Self; 3] = [Self::List, Self::Tree, Self::Graph];

    pub fn of(ty: &Type) -> Option<Self> {
        match ty {
            Type::ListNode | Type::CyclicList | Type::CycleIndex => Some(Self::List),
            Type::TreeNode | Type::NodeRef => Some(Self::Tree),
            Type::GraphNode => Some(Self::Graph),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Graph => "Node",
        }
    }

    /// Picks this kind's entry from the definitions of a list, a tree and a graph node.
    pub fn among(self, definitions: [&'static str; 3]) -> &'static str {
        definitions[self as usize]
    }

    /// Those of these definitions that the signature needs.
    pub fn definitions(signature: &Signature, all: [&'static str; 3]) -> Vec<String> {
        let used = Self::used_by(signature);
        used.map(|node| node.among(all).to_owned()).collect()
    }

    pub fn used_by(signature: &Signature) -> impl Iterator<Item = Self> {
        use Type::{CyclicList, GraphNode, ListNode, TreeNode};
        let used = [ListNode, CyclicList, TreeNode, GraphNode].into_iter();
        used.filter(|ty| signature.mentions(ty))
            .filter_map(|ty| Self::of(&ty))
    }
}
