//! The typed signature of a drill, from which every stub and all harness glue is made.
//!
//! The build script includes this module, so it depends on nothing else in the crate.

mod check;
mod parse;

use std::fmt;

/// What the learner writes, and how it is called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Signature {
    /// `twoSum(nums: int[], target: int) -> int[]`
    Function(Function),
    /// `LRUCache(capacity: int) { get(key: int) -> int; put(key: int, value: int) -> void }`
    ///
    /// A case is two arguments: the method names, then their argument lists, constructor first.
    Class(Class),
    /// `roundtrip Codec() { encode(strs: list<string>) -> string; decode(s: string) -> list<string> }`
    ///
    /// A case is the first method's argument. The answer is what a second instance decodes.
    RoundTrip(Class),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub name: String,
    pub constructor: Vec<Param>,
    pub methods: Vec<Function>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Function {
    /// In camel case, as on LeetCode.
    pub name: String,
    pub params: Vec<Param>,
    /// `None` for `void`.
    pub returns: Option<Type>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    /// Written `inout`: the code changes this argument, which is then part of the answer.
    pub in_place: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    /// One ASCII character, written as a string.
    Char,
    String,
    /// `T[]`. It differs from `List` only where a language has both, as Java does.
    Array(Box<Type>),
    /// `list<T>`
    List(Box<Type>),
    /// A linked list, written as an array.
    ListNode,
    /// A binary tree, written in level order with `null`.
    TreeNode,
    /// Node 1 of a graph, written as the neighbours of nodes 1 to n. An answer must be a copy.
    GraphNode,
    /// A linked list that the `CycleIndex` after it may close into a cycle.
    CyclicList,
    /// The index that the tail links back to, or -1. The learner's code never receives it.
    CycleIndex,
    /// A node of the first parameter, a tree of distinct values, written as its value.
    NodeRef,
    /// A linked list whose nodes also have a `random` link, each written as `[value, index or null]`.
    /// An answer must be a copy.
    RandomListNode,
    /// A binary tree whose nodes also have a `next` link. An argument is written as a `TreeNode`, and
    /// an answer as the values along `next` at each depth.
    NextTreeNode,
    /// A quad tree, written in level order with each node as `[isLeaf, val]`. It is only returned.
    QuadNode,
    /// An object with a `start` and an `end`, written as a pair. It occurs only in lists.
    Interval,
    /// The least int for which the given `isBadVersion` is true. The learner's code never receives it.
    FirstBad,
    /// The int with which the given `guess` compares. The learner's code never receives it.
    Picked,
}

const NAMED_TYPES: [(&str, Type); 18] = [
    ("int", Type::Int),
    ("long", Type::Long),
    ("double", Type::Double),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("GraphNode", Type::GraphNode),
    ("CyclicList", Type::CyclicList),
    ("CycleIndex", Type::CycleIndex),
    ("NodeRef", Type::NodeRef),
    ("RandomListNode", Type::RandomListNode),
    ("NextTreeNode", Type::NextTreeNode),
    ("QuadNode", Type::QuadNode),
    ("Interval", Type::Interval),
    ("FirstBad", Type::FirstBad),
    ("Picked", Type::Picked),
];

impl Signature {
    /// The function, or the class's methods.
    pub fn functions(&self) -> &[Function] {
        match self {
            Self::Function(function) => std::slice::from_ref(function),
            Self::Class(class) | Self::RoundTrip(class) => &class.methods,
        }
    }

    pub fn class(&self) -> Option<&Class> {
        match self {
            Self::Function(_) => None,
            Self::Class(class) | Self::RoundTrip(class) => Some(class),
        }
    }

    /// A plain function is a method of `Solution`, as on LeetCode.
    pub fn class_name(&self) -> &str {
        self.class().map_or("Solution", |class| &class.name)
    }

    pub fn constructor(&self) -> &[Param] {
        self.class().map_or(&[], |class| &class.constructor)
    }

    /// Whether `wanted` occurs anywhere, also inside a list.
    pub fn mentions(&self, wanted: &Type) -> bool {
        self.innermost_types().any(|ty| ty == wanted)
    }

    /// The type of each parameter and result, with a list's items in place of the list.
    pub fn innermost_types(&self) -> impl Iterator<Item = &Type> {
        let functions = self.functions().iter();
        let params = functions.clone().flat_map(|function| &function.params);
        let returned = functions.filter_map(|function| function.returns.as_ref());
        let taken = params.chain(self.constructor()).map(|param| &param.ty);
        taken.chain(returned).map(Type::innermost)
    }

    /// The names of a case's arguments.
    pub fn argument_names(&self) -> Vec<&str> {
        match self {
            Self::Class(_) => vec!["calls", "arguments"],
            _ => {
                let params = &self.functions()[0].params;
                params.iter().map(|param| param.name.as_str()).collect()
            }
        }
    }
}

impl Param {
    /// A type cannot tell a grid from a list of edges or of words, but the customary names can.
    pub fn is_grid(&self) -> bool {
        const NAMES: [&str; 7] = ["grid", "board", "mat", "maze", "image", "heights", "rooms"];
        let name = self.name.to_lowercase();
        let is_named = NAMES.iter().any(|word| name.contains(word));
        match (self.ty.depth(), self.ty.innermost()) {
            (2, Type::Char) => true,
            (1, Type::String) => is_named,
            (2, _) => is_named && matches!(self.ty, Type::Array(_)),
            _ => false,
        }
    }
}

impl Function {
    /// The parameters that the learner's code receives.
    pub fn passed_params(&self) -> impl Iterator<Item = &Param> {
        let params = self.params.iter();
        params.filter(|param| param.ty != Type::CycleIndex && !param.ty.is_secret())
    }

    /// The parts of the answer: the returned value, then each `inout` argument.
    /// A single part is the answer itself; several are written as an array.
    pub fn outputs(&self) -> Vec<&Type> {
        let changed = self.params.iter().filter(|param| param.in_place);
        let changed = changed.map(|param| &param.ty);
        self.returns.iter().chain(changed).collect()
    }
}

impl Type {
    /// The item type of either kind of list.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Self::Array(item) | Self::List(item) => Some(item),
            _ => None,
        }
    }

    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Self::innermost)
    }

    /// How many lists are nested here.
    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| item.depth() + 1)
    }

    /// Whether an argument of this type is written as a binary tree.
    pub fn is_tree(&self) -> bool {
        matches!(self, Self::TreeNode | Self::NextTreeNode)
    }

    /// Whether this is an int that the code can learn of only by calling a given function.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::FirstBad | Self::Picked)
    }

    /// Whether a harness sends an answer of this type as a table of its nodes.
    pub fn is_sent_as_table(&self) -> bool {
        matches!(
            self,
            Self::RandomListNode | Self::NextTreeNode | Self::QuadNode
        )
    }

    /// Whether this type only has a meaning as a parameter or the result of a plain function.
    fn stands_alone(&self) -> bool {
        use Type::{CycleIndex, CyclicList, GraphNode, NodeRef};
        matches!(self, CyclicList | CycleIndex | NodeRef | GraphNode)
            || self.is_secret()
            || self.is_sent_as_table()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(item) => write!(out, "{item}[]"),
            Self::List(item) => write!(out, "list<{item}>"),
            _ => {
                let named = NAMED_TYPES.iter().find(|(_, ty)| ty == self);
                out.write_str(named.map_or("", |(name, _)| name))
            }
        }
    }
}
