//! The Java stub.

use super::source::{NODES, extends};
use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Node, Oracle, escape_keyword};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while";

pub fn stub(signature: &Signature) -> String {
    let mut members: Vec<String> = signature.functions().iter().map(method).collect();
    let name = signature.class_name();
    if let Signature::Class(class) = signature {
        let params = params(class.constructor.iter());
        members.insert(0, format!("    public {name}({params}) {{\n    }}\n"));
    }
    let mut parts = vec!["import java.util.*;\n".to_owned()];
    // Within one file nothing needs to be public.
    parts.extend(Node::used_by(signature).map(|node| node.among(NODES).replace("public ", "")));
    parts.extend(Oracle::of(signature).map(|oracle| oracle.comment("//")));
    let (extends, members) = (extends(signature), members.join("\n"));
    parts.push(format!("class {name}{extends} {{\n{members}}}\n"));
    parts.join("\n")
}

pub fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (Type::CycleIndex, _) => "int".to_owned(),
        (_, Some(node)) => node.name().to_owned(),
        (Type::Array(item), _) => format!("{}[]", type_name(item)),
        (Type::List(item), _) => format!("List<{}>", boxed_name(item)),
        (Type::Bool, _) => "boolean".to_owned(),
        (Type::String, _) => "String".to_owned(),
        _ => ty.to_string(),
    }
}

fn boxed_name(ty: &Type) -> String {
    match ty {
        Type::Int => "Integer",
        Type::Long => "Long",
        Type::Double => "Double",
        Type::Bool => "Boolean",
        Type::Char => "Character",
        _ => return type_name(ty),
    }
    .to_owned()
}

fn method(function: &Function) -> String {
    // Java refuses a statement that cannot be reached, so the learner replaces this line.
    let (returns, body) = match &function.returns {
        Some(ty) => (
            type_name(ty),
            "        throw new UnsupportedOperationException();\n",
        ),
        None => ("void".to_owned(), ""),
    };
    let (name, params) = (&function.name, params(function.passed_params()));
    format!("    public {returns} {name}({params}) {{\n{body}    }}\n")
}

fn params<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let declare = |Param { name, ty, .. }: &Param| {
        format!("{} {}", type_name(ty), escape_keyword(name, KEYWORDS))
    };
    params.map(declare).collect::<Vec<_>>().join(", ")
}
