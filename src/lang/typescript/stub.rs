//! The TypeScript stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::Node;
use crate::lang::javascript::stub::identifier;

const NODES: [&str; 3] = [
    "class ListNode {
    constructor(public val: number = 0, public next: ListNode | null = null) {}
}
",
    "class TreeNode {
    constructor(
        public val: number = 0,
        public left: TreeNode | null = null,
        public right: TreeNode | null = null,
    ) {}
}
",
    "class _Node {
    constructor(public val: number = 0, public neighbors: _Node[] = []) {}
}
",
];

const BODY: &str = "{\n    throw new Error(\"not implemented\");\n}\n";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, NODES);
    match signature {
        Signature::Class(class) => {
            let constructor = format!(
                "constructor({}) {{\n\n}}\n",
                params(class.constructor.iter())
            );
            let methods = class.methods.iter().map(|it| definition(&it.name, it));
            let members = Vec::from_iter([constructor].into_iter().chain(methods));
            let body = textwrap::indent(&members.join("\n"), "    ");
            parts.push(format!("class {} {{\n{body}}}\n", class.name));
        }
        // LeetCode has a round trip as two plain functions.
        _ => parts.extend(
            (signature.functions().iter())
                .map(|it| format!("function {}", definition(&identifier(&it.name), it))),
        ),
    }
    parts.join("\n")
}

fn definition(name: &str, function: &Function) -> String {
    let returns = function
        .returns
        .as_ref()
        .map_or("void".to_owned(), type_name);
    format!(
        "{name}({}): {returns} {BODY}",
        params(function.passed_params())
    )
}

fn params<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let typed = params.map(|it| format!("{}: {}", identifier(&it.name), type_name(&it.ty)));
    Vec::from_iter(typed).join(", ")
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (_, Some(Node::Graph)) => "_Node | null".to_owned(),
        (_, Some(node)) => format!("{} | null", node.name()),
        (Type::Array(item) | Type::List(item), _) if Node::of(item).is_some() => {
            format!("Array<{}>", type_name(item))
        }
        (Type::Array(item) | Type::List(item), _) => format!("{}[]", type_name(item)),
        (Type::Bool, _) => "boolean".to_owned(),
        (Type::Char | Type::String, _) => "string".to_owned(),
        _ => "number".to_owned(),
    }
}
