//! The Python stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Node, escape_keyword};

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

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return self try \
    while with yield";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, [LIST_NODE, TREE_NODE, GRAPH_NODE]);
    if !parts.is_empty() {
        parts.insert(0, "from __future__ import annotations\n".to_owned());
    }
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
        (Type::NodeRef, Some(node)) => node.name().to_owned(),
        (_, Some(node)) => format!("{} | None", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("list[{}]", annotation(item)),
        (Type::Double, _) => "float".to_owned(),
        (Type::Bool, _) => "bool".to_owned(),
        (Type::Char | Type::String, _) => "str".to_owned(),
        _ => "int".to_owned(),
    }
}
