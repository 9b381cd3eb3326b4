//! Describes the task to a harness that calls by reflection, and so needs no glue.

use std::path::Path;

use heck::ToSnakeCase;
use serde_json::{Value, json};

use crate::drill::{Function, Param, Signature, Type};

/// The file in the job's folder from which a harness reads its task.
pub const TASK_FILE: &str = "task.json";

/// `path` is the name that errors give the `source`.
pub fn task(signature: &Signature, path: &Path, source: &str) -> Value {
    json!({
        "kind": kind(signature),
        "class": signature.class_name(),
        "constructor": params(signature.constructor()),
        "functions": signature.functions().iter().map(function).collect::<Value>(),
        "types": signature.innermost_types().map(Type::to_string).collect::<Value>(),
        "path": path.to_string_lossy(),
        "source": source,
    })
}

pub fn kind(signature: &Signature) -> &'static str {
    match signature {
        Signature::Function(_) => "function",
        Signature::Class(_) => "class",
        Signature::RoundTrip(_) => "roundtrip",
    }
}

/// Either kind of list is written `T[]`.
pub fn type_name(ty: &Type) -> String {
    format!("{}{}", ty.innermost(), "[]".repeat(ty.depth()))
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
