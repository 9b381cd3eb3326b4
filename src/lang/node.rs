//! The kinds of node that LeetCode declares for a solution. `Interval` is declared in the same way.

use crate::drill::{Signature, Type};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Node {
    List,
    Tree,
    Graph,
    RandomList,
    NextTree,
    Quad,
    Interval,
}

/// A language's code for each kind of node, in the order of `Node`.
pub type Definitions = [&'static str; 7];

impl Node {
    const ALL: [Self; 7] = [
        Self::List,
        Self::Tree,
        Self::Graph,
        Self::RandomList,
        Self::NextTree,
        Self::Quad,
        Self::Interval,
    ];

    pub fn of(ty: &Type) -> Option<Self> {
        match ty {
            Type::ListNode | Type::CyclicList | Type::CycleIndex => Some(Self::List),
            Type::TreeNode | Type::NodeRef => Some(Self::Tree),
            Type::GraphNode => Some(Self::Graph),
            Type::RandomListNode => Some(Self::RandomList),
            Type::NextTreeNode => Some(Self::NextTree),
            Type::QuadNode => Some(Self::Quad),
            Type::Interval => Some(Self::Interval),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Graph | Self::RandomList | Self::NextTree | Self::Quad => "Node",
            Self::Interval => "Interval",
        }
    }

    pub fn among(self, definitions: Definitions) -> &'static str {
        definitions[self as usize]
    }

    /// Those of these definitions that the signature needs.
    pub fn definitions(signature: &Signature, all: Definitions) -> Vec<String> {
        let used = Self::used_by(signature);
        used.map(|node| node.among(all).to_owned()).collect()
    }

    pub fn used_by(signature: &Signature) -> impl Iterator<Item = Self> {
        (Self::ALL.into_iter()).filter(|node| node.is_used_by(signature))
    }

    /// Those that a file need not declare. An undeclared `Node` or `Interval` that the signature does
    /// not have is a type that the learner forgot to write.
    pub fn provided_for(signature: &Signature) -> impl Iterator<Item = Self> {
        let all = Self::ALL.into_iter();
        all.filter(|node| matches!(node, Self::List | Self::Tree) || node.is_used_by(signature))
    }

    pub fn is_used_by(self, signature: &Signature) -> bool {
        (signature.innermost_types()).any(|ty| Self::of(ty) == Some(self))
    }
}
