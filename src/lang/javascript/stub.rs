//! The JavaScript stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Definitions, Node, Oracle, escape_keyword};

const LIST_NODE: &str = "function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
}
";

const TREE_NODE: &str = "function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
}
";

const GRAPH_NODE: &str = "function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
}
";

const RANDOM_LIST_NODE: &str = "function _Node(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
}
";

const NEXT_TREE_NODE: &str = "function _Node(val = 0, left = null, right = null, next = null) {
    this.val = val;
    this.left = left;
    this.right = right;
    this.next = next;
}
";

const QUAD_NODE: &str = "function _Node(val, isLeaf, topLeft, topRight, bottomLeft, bottomRight) {
    this.val = val;
    this.isLeaf = isLeaf;
    this.topLeft = topLeft;
    this.topRight = topRight;
    this.bottomLeft = bottomLeft;
    this.bottomRight = bottomRight;
}
";

const INTERVAL: &str = "function Interval(start = 0, end = 0) {
    this.start = start;
    this.end = end;
}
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

const RESERVED: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof var void while with yield";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, NODES);
    let oracle = Oracle::of(signature);
    parts.extend(oracle.map(|oracle| oracle.comment("//")));
    match signature {
        Signature::Function(only) if oracle == Some(Oracle::IsBadVersion) => {
            let (name, params) = (identifier(&only.name), params(only));
            let inner = format!("{}return function {name}({params}) {{\n\n}};\n", doc(only));
            parts.push(curried("isBadVersion", &inner));
        }
        Signature::Class(class) => {
            let constructor = Function {
                name: "constructor".to_owned(),
                params: class.constructor.clone(),
                returns: None,
            };
            let methods = [&constructor].into_iter().chain(&class.methods);
            let methods: Vec<String> = methods.map(method).collect();
            let body = textwrap::indent(&methods.join("\n"), "    ");
            parts.push(format!("class {} {{\n{body}}}\n", class.name));
        }
        // LeetCode has a round trip as two plain functions.
        _ => parts.extend(signature.functions().iter().map(plain_function)),
    }
    parts.join("\n")
}

pub fn identifier(name: &str) -> String {
    escape_keyword(name, RESERVED)
}

/// On LeetCode, a function `solution` takes `isBadVersion`, and returns the function to call.
pub fn curried(param: &str, body: &str) -> String {
    let body = textwrap::indent(body, "    ");
    format!("var solution = function({param}) {{\n{body}}};\n")
}

/// Browsers have a `Node` of their own, so LeetCode names it apart.
pub fn node_name(node: Node) -> &'static str {
    match node.name() {
        "Node" => "_Node",
        name => name,
    }
}

fn plain_function(function: &Function) -> String {
    let (doc, name, params) = (doc(function), identifier(&function.name), params(function));
    format!("{doc}var {name} = function({params}) {{\n\n}};\n")
}

fn method(function: &Function) -> String {
    let (doc, name, params) = (doc(function), &function.name, params(function));
    format!("{doc}{name}({params}) {{\n\n}}\n")
}

fn params(function: &Function) -> String {
    let names = function.passed_params().map(|param| &param.name);
    let names: Vec<String> = names.map(|name| identifier(name)).collect();
    names.join(", ")
}

fn doc(function: &Function) -> String {
    let param = |Param { name, ty, in_place }: &Param| {
        let note = if *in_place {
            " Change it in place."
        } else {
            ""
        };
        let (ty, name) = (type_name(ty), identifier(name));
        format!(" * @param {{{ty}}} {name}{note}\n")
    };
    let returns = function.returns.iter();
    let returns = returns.map(|ty| format!(" * @return {{{}}}\n", type_name(ty)));
    let lines: String = function.passed_params().map(param).chain(returns).collect();
    if lines.is_empty() {
        return lines;
    }
    format!("/**\n{lines} */\n")
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (_, Some(node)) => node_name(node).to_owned(),
        (Type::Array(item) | Type::List(item), _) => format!("{}[]", type_name(item)),
        (Type::Bool, _) => "boolean".to_owned(),
        (Type::Char, _) => "character".to_owned(),
        (Type::String, _) => "string".to_owned(),
        _ => "number".to_owned(),
    }
}
