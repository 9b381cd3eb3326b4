//! A signature as JSON, for the harnesses that call by reflection and so need no glue.

use heck::ToSnakeCase;
use serde_json::{Value, json};

use super::{Language, missing};
use crate::drill::{Function, Param, Signature, Type};

/// `{"kind", "class", "constructor", "functions", "missing"}`, where a function is
/// `{"names", "params", "returns"}` and a parameter is `{"type", "in_place"}`. Every list type is
/// written `T[]`.
pub fn describe(language: &dyn Language, signature: &Signature) -> Value {
    let (kind, class) = match signature {
        Signature::Function(_) => ("function", None),
        Signature::Class(class) => ("class", Some(class)),
        Signature::RoundTrip(class) => ("roundtrip", Some(class)),
    };
    json!({
        "kind": kind,
        "class": class.map_or("Solution", |class| &class.name),
        "constructor": params(class.map_or(&[], |class| &class.constructor)),
        "functions": signature.functions().iter().map(function).collect::<Value>(),
        "missing": missing(language, signature),
    })
}

fn function(function: &Function) -> Value {
    json!({
        "names": [function.name, function.name.to_snake_case()],
        "params": params(&function.params),
        "returns": function.returns.as_ref().map_or("void".to_owned(), type_name),
    })
}

fn params(params: &[Param]) -> Value {
    let describe =
        |param: &Param| json!({"type": type_name(&param.ty), "in_place": param.in_place});
    params.iter().map(describe).collect()
}

fn type_name(ty: &Type) -> String {
    format!("{}{}", ty.innermost(), "[]".repeat(ty.depth()))
}
