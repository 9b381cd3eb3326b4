//! The types and functions that LeetCode gives a solution.
//!
//! The build script includes this file, so it depends on the signature alone.

use crate::drill::{Signature, Type};

pub struct Given {
    ty: Type,
    pub definition: &'static str,
    /// Implements the traits through which the harness makes and reads a type.
    pub access: &'static str,
}

static GIVEN: [Given; 10] = [
    Given {
        ty: Type::ListNode,
        definition: "#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}
",
        access: "impl etude_runtime::AsListNode for ListNode {
    fn make(val: i32, next: Option<Box<Self>>) -> Self { Self { val, next } }
    fn parts(&self) -> (i32, &Option<Box<Self>>) { (self.val, &self.next) }
}",
    },
    Given {
        ty: Type::CyclicList,
        definition: "pub struct ListNode {
    pub val: i32,
    pub next: Option<Rc<RefCell<ListNode>>>,
}
",
        access: "impl etude_runtime::AsCyclicListNode for ListNode {
    fn make(val: i32, next: etude_runtime::Shared<Self>) -> Self { Self { val, next } }
    fn next(&mut self) -> &mut etude_runtime::Shared<Self> { &mut self.next }
}",
    },
    Given {
        ty: Type::TreeNode,
        definition: "#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        let (left, right) = (None, None);
        TreeNode { val, left, right }
    }
}
",
        access: "impl etude_runtime::AsTreeNode for TreeNode {
    fn make(val: i32) -> Self { Self { val, left: None, right: None } }
    fn parts(&mut self) -> (i32, [&mut etude_runtime::Shared<Self>; 2]) {
        (self.val, [&mut self.left, &mut self.right])
    }
}",
    },
    Given {
        ty: Type::GraphNode,
        definition: "pub struct Node {
    pub val: i32,
    pub neighbors: Vec<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        let neighbors = Vec::new();
        Node { val, neighbors }
    }
}
",
        access: "impl etude_runtime::AsGraphNode for Node {
    fn make(val: i32) -> Self { Self { val, neighbors: Vec::new() } }
    fn parts(&mut self) -> (i32, &mut Vec<std::rc::Rc<std::cell::RefCell<Self>>>) {
        (self.val, &mut self.neighbors)
    }
}",
    },
    Given {
        ty: Type::RandomListNode,
        definition: "pub struct Node {
    pub val: i32,
    pub next: Option<Rc<RefCell<Node>>>,
    pub random: Option<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        let (next, random) = (None, None);
        Node { val, next, random }
    }
}
",
        access: "impl etude_runtime::AsRandomListNode for Node {
    fn make(val: i32) -> Self { Self { val, next: None, random: None } }
    fn link(&mut self, next: etude_runtime::Shared<Self>, random: etude_runtime::Shared<Self>) {
        (self.next, self.random) = (next, random);
    }
}
impl etude_runtime::AsTableNode for Node {
    const KIND: &str = \"RandomListNode\";
    fn row(&self) -> (Vec<i32>, Vec<&etude_runtime::Shared<Self>>) {
        (vec![self.val], vec![&self.next, &self.random])
    }
}",
    },
    Given {
        ty: Type::NextTreeNode,
        definition: "pub struct Node {
    pub val: i32,
    pub left: Option<Rc<RefCell<Node>>>,
    pub right: Option<Rc<RefCell<Node>>>,
    pub next: Option<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        Node {
            val,
            left: None,
            right: None,
            next: None,
        }
    }
}
",
        access: "impl etude_runtime::AsTreeNode for Node {
    fn make(val: i32) -> Self { Self { val, left: None, right: None, next: None } }
    fn parts(&mut self) -> (i32, [&mut etude_runtime::Shared<Self>; 2]) {
        (self.val, [&mut self.left, &mut self.right])
    }
}
impl etude_runtime::AsTableNode for Node {
    const KIND: &str = \"NextTreeNode\";
    fn row(&self) -> (Vec<i32>, Vec<&etude_runtime::Shared<Self>>) {
        (vec![self.val], vec![&self.left, &self.right, &self.next])
    }
}",
    },
    Given {
        ty: Type::QuadNode,
        definition: "pub struct Node {
    pub val: bool,
    pub is_leaf: bool,
    pub top_left: Option<Rc<RefCell<Node>>>,
    pub top_right: Option<Rc<RefCell<Node>>>,
    pub bottom_left: Option<Rc<RefCell<Node>>>,
    pub bottom_right: Option<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: bool, is_leaf: bool) -> Self {
        Node {
            val,
            is_leaf,
            top_left: None,
            top_right: None,
            bottom_left: None,
            bottom_right: None,
        }
    }
}
",
        access: "impl etude_runtime::AsTableNode for Node {
    const KIND: &str = \"QuadNode\";
    fn row(&self) -> (Vec<i32>, Vec<&etude_runtime::Shared<Self>>) {
        let children = vec![&self.top_left, &self.top_right, &self.bottom_left, &self.bottom_right];
        (vec![self.val.into(), self.is_leaf.into()], children)
    }
}",
    },
    Given {
        ty: Type::Interval,
        definition: "#[derive(PartialEq, Eq, Clone, Debug)]
pub struct Interval {
    pub start: i32,
    pub end: i32,
}

impl Interval {
    pub fn new(start: i32, end: i32) -> Self {
        Interval { start, end }
    }
}
",
        access: "impl etude_runtime::Decode for Interval {
    fn decode(reader: &mut etude_runtime::Reader) -> Self {
        let ends: Vec<i32> = reader.read();
        Self { start: ends[0], end: ends[1] }
    }
}
impl etude_runtime::Encode for Interval {
    fn encode(&self, writer: &mut etude_runtime::Writer) { writer.write(&vec![self.start, self.end]) }
}",
    },
    Given {
        ty: Type::FirstBad,
        definition: "unsafe extern \"C\" {
    pub safe fn is_bad_version(version: i32) -> bool;
}

pub trait VersionControl {
    /// Given: says whether a version is bad.
    #[allow(non_snake_case)]
    fn isBadVersion(&self, version: i32) -> bool {
        is_bad_version(version)
    }
}

impl<T> VersionControl for T {}
",
        access: "",
    },
    Given {
        ty: Type::Picked,
        definition: "unsafe extern \"C\" {
    /// Given: -1 if `num` is too high, 1 if it is too low, and 0 if it is right.
    pub safe fn guess(num: i32) -> i32;
}
",
        access: "",
    },
];

pub fn given_for(signature: &Signature) -> impl Iterator<Item = &'static Given> {
    GIVEN.iter().filter(|given| signature.mentions(&given.ty))
}
