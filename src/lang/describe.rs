//! The task of a harness that calls by reflection, and so needs no glue.

use std::path::{Path, PathBuf};

use anyhow::Result;
use heck::ToSnakeCase;
use serde_json::{Value, json};

use super::files::write;
use super::{Source, missing};
use crate::drill::{Function, Param, Signature, Type};

pub fn task(source: Source, signature: &Signature) -> Value {
    json!({
        "kind": kind(signature),
        "class": signature.class_name(),
        "constructor": params(signature.constructor()),
        "functions": signature.functions().iter().map(function).collect::<Value>(),
        "missing": missing(source.language, signature),
        "path": source.path.to_string_lossy(),
        "source": source.text,
    })
}

/// Returns the file's path.
pub fn save(task: &Value, dir: &Path) -> Result<PathBuf> {
    let file = dir.join("task.json");
    write(&file, &task.to_string()).map(|()| file)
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
