//! The Rust stub, and the project around it.

use super::glue::{declarations, snake_name, takes_self, type_name};
use crate::drill::{Function, Param, Signature};
use crate::lang::escape_keyword;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn stub(signature: &Signature) -> String {
    let mut parts = vec![declarations(signature)];
    parts.retain(|part| !part.is_empty());
    match signature {
        Signature::Function(only) => {
            let receiver = takes_self(signature).then_some("&self");
            parts.push(format!("impl Solution {{\n{}}}\n", method(only, receiver)))
        }
        Signature::Class(class) | Signature::RoundTrip(class) => {
            let receiver = if matches!(signature, Signature::Class(_)) {
                "&mut self"
            } else {
                "&self"
            };
            let mut methods = vec![definition(
                "new",
                None,
                class.constructor.iter(),
                " -> Self",
            )];
            methods.extend(
                class
                    .methods
                    .iter()
                    .map(|function| method(function, Some(receiver))),
            );
            parts.push(format!("pub struct {} {{}}\n", class.name));
            parts.push(format!(
                "impl {} {{\n{}}}\n",
                class.name,
                methods.join("\n")
            ));
        }
    }
    parts.join("\n")
}

/// A library whose root is the scratch file.
pub fn cargo_manifest(file_name: &str) -> String {
    format!(
        r#"# Written by etude for rust-analyzer.
[package]
name = "scratch"
version = "0.0.0"
edition = "2021"

[lib]
path = {file_name:?}

[lints.rust]
unused_variables = "allow"

[lints.clippy]
new_without_default = "allow"
ptr_arg = "allow"

[workspace]
"#
    )
}

fn method(function: &Function, receiver: Option<&str>) -> String {
    let returns = function
        .returns
        .as_ref()
        .map(|ty| format!(" -> {}", type_name(ty)));
    let name = snake_name(&function.name);
    definition(
        &name,
        receiver,
        function.passed_params(),
        &returns.unwrap_or_default(),
    )
}

fn definition<'a>(
    name: &str,
    receiver: Option<&str>,
    params: impl Iterator<Item = &'a Param>,
    returns: &str,
) -> String {
    let params = params.map(|param| {
        let borrow = if param.in_place { "&mut " } else { "" };
        let name = escape_keyword(&snake_name(&param.name), KEYWORDS);
        format!("{name}: {borrow}{}", type_name(&param.ty))
    });
    let params: Vec<String> = receiver
        .map(str::to_owned)
        .into_iter()
        .chain(params)
        .collect();
    format!(
        "    pub fn {name}({}){returns} {{\n        todo!()\n    }}\n",
        params.join(", ")
    )
}
