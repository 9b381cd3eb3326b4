//! What C and C++ share. A file and its glue become a shared library, which a cached host loads.

mod adapt;
mod build;
mod host;
mod outline;
mod prepared;
mod report;

pub use adapt::OldNative;
pub use build::{build, debugger};
pub use outline::Outline;

use super::{Job, Language, Node, Oracle, escape_keyword};
use crate::drill::{Param, Signature, Type};
use crate::process::Slip;

/// Tells clangd what the compiler is told. It serves both languages, since they share a folder.
const CLANGD: &str = include_str!("clangd.yaml");

/// The statement that reads a secret argument for `oracle_definition`.
pub const READ_SECRET: &str = "etude_secret = etude_read_integer();\n";

/// How C or C++ differs from the other.
pub trait Dialect: Language {
    fn setup(&self, job: &Job) -> &'static Setup;

    /// The code that goes before the file: the things that LeetCode declares and the file does not.
    fn preamble(&self, signature: &Signature, outline: &Outline) -> String;

    /// Defines `etude_answer`.
    fn glue(&self, signature: &Signature, outline: &Outline) -> String;

    fn slips(&self, _source: &str) -> Vec<Slip> {
        Vec::new()
    }
}

#[derive(Hash)]
pub struct Setup {
    /// The argument of `-x`.
    pub language: &'static str,
    /// Newest first. The first that the compiler knows is used.
    pub standards: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// These are precompiled, and included before the file.
    pub prelude: &'static [&'static str],
    /// A header that the system may lack. It is supplied empty, since the prelude does its job.
    pub empty_header: &'static str,
}

/// The nodes that LeetCode would declare, unless the file does.
pub fn undeclared_nodes(signature: &Signature, outline: &Outline) -> impl Iterator<Item = Node> {
    Node::provided_for(signature).filter(|node| {
        let is_wanted = node.is_used_by(signature) || outline.mentions(node.name());
        is_wanted && !outline.defines_type(node.name())
    })
}

/// What a stub says of the function that it is given.
pub fn oracle_declaration(signature: &Signature) -> Option<String> {
    let oracle = Oracle::of(signature)?;
    Some(format!("{}{};\n", oracle.comment("//"), prototype(oracle)))
}

/// It goes before the file. The secret is volatile, or the compiler could work out where a scan ends.
pub fn oracle_definition(signature: &Signature) -> Option<String> {
    let oracle = Oracle::of(signature)?;
    let result = match oracle {
        Oracle::IsBadVersion => "version >= etude_secret",
        Oracle::Guess => "(num < etude_secret) - (num > etude_secret)",
    };
    let prototype = prototype(oracle);
    Some(format!(
        "static volatile int etude_secret;\n{prototype} {{ return {result}; }}\n"
    ))
}

fn prototype(oracle: Oracle) -> &'static str {
    match oracle {
        Oracle::IsBadVersion => "bool isBadVersion(int version)",
        Oracle::Guess => "int guess(int num)",
    }
}

pub fn param_name(param: &Param) -> String {
    const KEYWORDS: &str = "and auto bool break case char class const default delete do double \
        else enum float for friend goto if int long new not operator or private public register \
        return short signed static struct switch template this union unsigned void while xor";
    escape_keyword(&param.name, KEYWORDS)
}

/// Where the glue keeps an argument.
pub fn variable(param: &Param) -> String {
    format!("etude_arg_{}", param.name)
}

/// What follows `etude_read_` and `etude_write_` for this type, or for its items.
pub fn host_name(ty: &Type) -> &'static str {
    match ty.innermost() {
        Type::Double => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "string",
        Type::ListNode | Type::CyclicList => "list",
        Type::CycleIndex => "cycle",
        Type::TreeNode => "tree",
        Type::GraphNode => "graph",
        Type::NodeRef => "reference",
        Type::RandomListNode => "random_list",
        Type::NextTreeNode => "next_tree",
        Type::QuadNode => "quad_tree",
        Type::Interval => "interval",
        _ => "integer",
    }
}

/// The part of the glue that makes each call of a case, given the statements for each method.
pub fn dispatch(methods: &[(&str, String)], construct: &str) -> String {
    let names = methods.iter().map(|(name, _)| format!("\"{name}\", "));
    let names: String = names.collect();
    let cases = methods.iter().enumerate();
    let cases = cases.map(|(index, (_, call))| format!("case {index}: {{\n{call}}} break;\n"));
    let cases: String = cases.collect();
    format!(
        "static const char *const etude_names[] = {{{names}0}};
etude_read_calls(etude_names);
{construct}etude_open();
etude_write_null();
for (etude_int etude_call; (etude_call = etude_next_call()) >= 0;) switch (etude_call) {{
{cases}}}
etude_close();
"
    )
}

/// A statement that calls the solution, with the clock running.
pub fn timed(statement: &str) -> String {
    format!("etude_begin_call();\n{statement};\netude_end_call();\n")
}

/// The statements that write the parts of an answer.
pub fn answer(parts: &[String]) -> String {
    match parts {
        [] => "etude_write_null();\n".to_owned(),
        [only] => only.clone(),
        _ => format!("etude_open();\n{}etude_close();\n", parts.concat()),
    }
}

/// The files for clangd, given a header with what needs no `#include`.
pub fn project_files(header: &'static str, includes: &str) -> Vec<(&'static str, String)> {
    vec![
        (".clangd", CLANGD.to_owned()),
        (header, includes.to_owned()),
    ]
}
