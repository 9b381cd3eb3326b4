//! The JavaScript stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Node, escape_keyword};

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

const RESERVED: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof var void while with yield";

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, [LIST_NODE, TREE_NODE, GRAPH_NODE]);
    match signature {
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
        // Browsers have a `Node` of their own, so LeetCode names it apart.
        (_, Some(Node::Graph)) => "_Node".to_owned(),
        (_, Some(node)) => node.name().to_owned(),
        (Type::Array(item) | Type::List(item), _) => format!("{}[]", type_name(item)),
        (Type::Bool, _) => "boolean".to_owned(),
        (Type::Char, _) => "character".to_owned(),
        (Type::String, _) => "string".to_owned(),
        _ => "number".to_owned(),
    }
}
