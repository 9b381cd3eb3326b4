//! Gives a file what LeetCode would, without moving any of its lines.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::drill::Signature;
use crate::lang::scan::{self, Token};
use crate::lang::{Definitions, Node, Oracle};

pub const NODES: Definitions = [
    include_str!("provided/ListNode.java"),
    include_str!("provided/TreeNode.java"),
    include_str!("provided/graph/Node.java"),
    include_str!("provided/random-list/Node.java"),
    include_str!("provided/next-tree/Node.java"),
    include_str!("provided/quad/Node.java"),
    include_str!("provided/Interval.java"),
];
const PAIR: &str = include_str!("provided/Pair.java");

/// Whatever the file declares or imports by name takes precedence over these.
const PACKAGES: [&str; 9] = [
    "java.io",
    "java.math",
    "java.text",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
];
const PROVIDED_PACKAGE: &str = "etude.provided";

/// A part of the file, and what stands in its place.
type Edit = (Range<usize>, String);

/// The files to compile, by name.
pub fn files(source: &str, signature: &Signature) -> BTreeMap<String, String> {
    let tokens = scan::tokens(source);
    let nodes = Node::provided_for(signature).map(|node| (node.name(), node.among(NODES)));
    let mut provided = Vec::from_iter(nodes.chain([("Pair", PAIR)]));
    provided.retain(|(name, _)| tokens.iter().any(|token| token.text == *name));
    provided.extend(Oracle::of(signature).map(base_class));
    let provided_names: Vec<&str> = provided.iter().map(|(name, _)| *name).collect();

    let packages = PACKAGES
        .into_iter()
        .chain(provided.first().map(|_| PROVIDED_PACKAGE));
    let imports = packages.map(|package| format!("import {package}.*;"));
    let mut edits = vec![(0..0, imports.collect())];
    let body = header(source, &tokens, &provided_names, &mut edits);
    if has_method_outside_class(body) {
        wrap(body, source.len(), signature, &mut edits);
    }
    let mut solution = source.to_owned();
    for (range, text) in edits.into_iter().rev() {
        solution.replace_range(range, &text);
    }

    let provided = provided.into_iter().map(|(name, class)| {
        let text = format!("package {PROVIDED_PACKAGE}; import java.util.*; public {class}");
        (format!("{name}.java"), text)
    });
    provided
        .chain([("Solution.java".to_owned(), solution)])
        .collect()
}

/// What follows the name of a solution's class, so that it inherits the function that it is given.
pub fn extends(signature: &Signature) -> String {
    let base = Oracle::of(signature).map(base_class);
    base.map_or(String::new(), |(name, _)| format!(" extends {name}"))
}

/// The name and the code of the class that has this function.
pub fn base_class(oracle: Oracle) -> (&'static str, &'static str) {
    match oracle {
        Oracle::IsBadVersion => (
            "VersionControl",
            include_str!("provided/VersionControl.java"),
        ),
        Oracle::Guess => ("GuessGame", include_str!("provided/GuessGame.java")),
    }
}

/// Drops the `package` line and the imports of classes that are provided, and returns the rest.
fn header<'t, 'a>(
    source: &str,
    mut tokens: &'t [Token<'a>],
    provided: &[&str],
    edits: &mut Vec<Edit>,
) -> &'t [Token<'a>] {
    while let Some(end) = tokens.iter().position(|token| token.text == ";") {
        let words: Vec<&str> = tokens[..end].iter().map(|token| token.text).collect();
        let dropped = match words[..] {
            // The statement lacks its semicolon, which is for the compiler to say.
            _ if words.contains(&"{") => break,
            ["package", ..] | ["import", "javafx", ".", "util", ..] | [] => true,
            ["import", "static" | "java", ..] => false,
            ["import", .., class] => provided.contains(&class),
            _ => break,
        };
        if dropped {
            let range = tokens[0].offset..tokens[end].offset + 1;
            let line_ends = source[range.clone()].matches('\n').collect();
            edits.push((range, line_ends));
        }
        tokens = &tokens[end + 1..];
    }
    tokens
}

/// Whether a method stands outside any class, and not just because of a stray brace.
fn has_method_outside_class(body: &[Token]) -> bool {
    let is_name = |token: &Token| {
        token
            .text
            .starts_with(|first: char| first.is_alphabetic() || first == '_')
    };
    let has_method = body.windows(3).any(|window| {
        let [before, name, bracket] = window else {
            return false;
        };
        name.depth == 0
            && bracket.text == "("
            && is_name(name)
            && !matches!(before.text, "@" | "." | "record")
    });
    let count = |brace| body.iter().filter(|token| token.text == brace).count();
    has_method && count("}") <= count("{")
}

/// Puts everything in a class, within which the file's own classes need no instance.
fn wrap(body: &[Token], end: usize, signature: &Signature, edits: &mut Vec<Edit>) {
    let wanted = signature.class_name();
    let is_declared = scan::find(body, &["class", wanted]).next().is_some();
    let name = if is_declared { "EtudeFile" } else { wanted };
    let mut insert = |at: usize, text: String| edits.push((at..at, text));
    insert(
        body[0].offset,
        format!("class {name}{} {{ ", extends(signature)),
    );
    let mut is_static = false;
    for (index, token) in body
        .iter()
        .enumerate()
        .filter(|(_, token)| token.depth == 0)
    {
        match token.text {
            "static" => is_static = true,
            ";" | "}" => is_static = false,
            "class" if !is_static && body[..index].last().is_none_or(|last| last.text != ".") => {
                insert(token.offset, "static ".to_owned());
            }
            _ => {}
        }
    }
    insert(end, "\n}".to_owned());
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::fuzz::{damaged, seeded};

    const BARE: &str = "package a;\nimport javafx.util.Pair;\nimport a.ListNode;\n\
        class Helper {}\nint f(ListNode head) {\n    return ';';\n}\n";

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_line_of_damaged_code_is_lost(source in damaged(&[BARE])) {
            let files = super::files(&source, &"f(head: ListNode) -> int".parse().unwrap());
            let added = files["Solution.java"].matches('\n').count() - source.matches('\n').count();
            prop_assert!(added <= 1, "only the wrapper's closing brace gets a line");
        }
    }
}
