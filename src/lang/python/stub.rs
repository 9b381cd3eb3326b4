//! The Python stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Definitions, Node, Oracle, escape_keyword};

const LIST_NODE: &str = "class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next
";

const TREE_NODE: &str = "class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
";

const GRAPH_NODE: &str = "class Node:
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []
";

const RANDOM_LIST_NODE: &str = "class Node:
    def __init__(self, x: int, next: Node | None = None, random: Node | None = None) -> None:
        self.val = x
        self.next = next
        self.random = random
";

const NEXT_TREE_NODE: &str = "class Node:
    def __init__(
        self,
        val: int = 0,
        left: Node | None = None,
        right: Node | None = None,
        next: Node | None = None,
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.next = next
";

const QUAD_NODE: &str = "class Node:
    def __init__(
        self,
        val: bool = False,
        isLeaf: bool = False,
        topLeft: Node | None = None,
        topRight: Node | None = None,
        bottomLeft: Node | None = None,
        bottomRight: Node | None = None,
    ) -> None:
        self.val = val
        self.isLeaf = isLeaf
        self.topLeft = topLeft
        self.topRight = topRight
        self.bottomLeft = bottomLeft
        self.bottomRight = bottomRight
";

const INTERVAL: &str = "class Interval:
    def __init__(self, start: int = 0, end: int = 0) -> None:
        self.start = start
        self.end = end
";

const NODES: Definitions = [
    LIST_NODE,
    TREE_NODE,
    GRAPH_NODE,
    RANDOM_LIST_NODE,
    NEXT_TREE_NODE,
    QUAD_NODE,
    INTERVAL,
];

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return self try \
    while with yield";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, NODES);
    if !parts.is_empty() {
        parts.insert(0, "from __future__ import annotations\n".to_owned());
    }
    parts.extend(Oracle::of(signature).map(|oracle| oracle.comment("#")));
    let mut methods: Vec<String> = signature.functions().iter().map(method).collect();
    if let Signature::Class(class) = signature {
        methods.insert(0, definition("__init__", class.constructor.iter(), "None"));
    }
    let name = signature.class_name();
    parts.push(format!("class {name}:\n{}", methods.join("\n")));
    parts.join("\n\n")
}

fn method(function: &Function) -> String {
    let returns = function
        .returns
        .as_ref()
        .map_or("None".to_owned(), annotation);
    definition(&function.name, function.passed_params(), &returns)
}

fn definition<'a>(name: &str, params: impl Iterator<Item = &'a Param>, returns: &str) -> String {
    let declare = |Param { name, ty, .. }: &Param| {
        format!(", {}: {}", escape_keyword(name, KEYWORDS), annotation(ty))
    };
    let params: String = params.map(declare).collect();
    // Code added above a `raise` still works, unless it returns nothing.
    let body = if returns == "None" {
        "pass"
    } else {
        "raise NotImplementedError"
    };
    format!("    def {name}(self{params}) -> {returns}:\n        {body}\n")
}

fn annotation(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (Type::NodeRef | Type::Interval, Some(node)) => node.name().to_owned(),
        (_, Some(node)) => format!("{} | None", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("list[{}]", annotation(item)),
        (Type::Double, _) => "float".to_owned(),
        (Type::Bool, _) => "bool".to_owned(),
        (Type::Char | Type::String, _) => "str".to_owned(),
        _ => "int".to_owned(),
    }
}
