//! The TypeScript stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::javascript::stub::{curried, identifier, node_name};
use crate::lang::{Definitions, Node, Oracle};

const NODES: Definitions = [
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
    "class _Node {
    constructor(
        public val: number = 0,
        public next: _Node | null = null,
        public random: _Node | null = null,
    ) {}
}
",
    "class _Node {
    constructor(
        public val: number = 0,
        public left: _Node | null = null,
        public right: _Node | null = null,
        public next: _Node | null = null,
    ) {}
}
",
    "class _Node {
    constructor(
        public val: boolean = false,
        public isLeaf: boolean = false,
        public topLeft: _Node | null = null,
        public topRight: _Node | null = null,
        public bottomLeft: _Node | null = null,
        public bottomRight: _Node | null = null,
    ) {}
}
",
    "class Interval {
    constructor(public start: number = 0, public end: number = 0) {}
}
",
];

const BODY: &str = "{\n    throw new Error(\"not implemented\");\n}\n";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, NODES);
    let oracle = Oracle::of(signature);
    parts.extend(oracle.map(|oracle| oracle.comment("//")));
    match signature {
        Signature::Function(only) if oracle == Some(Oracle::IsBadVersion) => {
            let inner = format!(
                "return function {}",
                definition(&identifier(&only.name), only)
            );
            parts.push(curried(
                "isBadVersion: (version: number) => boolean",
                &inner,
            ));
        }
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
        (Type::Interval, _) => ty.to_string(),
        (_, Some(node)) => format!("{} | null", node_name(node)),
        (Type::Array(item) | Type::List(item), _) if type_name(item).ends_with("null") => {
            format!("Array<{}>", type_name(item))
        }
        (Type::Array(item) | Type::List(item), _) => format!("{}[]", type_name(item)),
        (Type::Bool, _) => "boolean".to_owned(),
        (Type::Char | Type::String, _) => "string".to_owned(),
        _ => "number".to_owned(),
    }
}
