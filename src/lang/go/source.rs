//! The learner's file, with the imports and types that LeetCode would add. No line moves.

use std::collections::BTreeSet;
use std::ops::Range;

use super::packages::{GODS, UNIMPORTED};
use super::stub::NODES;
use crate::drill::Signature;
use crate::lang::{Node, scan};

/// Stands for the learner's path in errors and traces, since a real path may hold anything.
pub const FILE: &str = "/etude/solution.go";

/// The packages that need no import.
pub const PACKAGES: [&str; 25] = [
    "bufio",
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "container/ring",
    "encoding/json",
    "errors",
    "fmt",
    "io",
    "log",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "math/rand",
    "os",
    "regexp",
    "slices",
    "sort",
    "strconv",
    "strings",
    "time",
    "unicode",
    "unicode/utf8",
];

/// These need none either, but are not worth building before a file asks for them.
const RARE_PACKAGES: [&str; 9] = [
    "index/suffixarray",
    "math/cmplx",
    "reflect",
    "runtime",
    "runtime/debug",
    "sync",
    "sync/atomic",
    "unicode/utf16",
    "unsafe",
];

pub struct Solution {
    body: String,
    imports: BTreeSet<String>,
    types: BTreeSet<&'static str>,
    provided: Vec<Node>,
}

impl Solution {
    pub fn new(source: &str, signature: &Signature) -> Self {
        let mut solution = Self {
            body: source.to_owned(),
            imports: BTreeSet::new(),
            types: BTreeSet::new(),
            provided: Node::provided_for(signature).collect(),
        };
        let tokens = scan::tokens(source);
        if let [package, name, rest @ ..] = &tokens[..]
            && package.text == "package"
        {
            let last = rest.first().filter(|next| next.text == ";").unwrap_or(name);
            solution.blank(package.offset..last.offset + last.text.len());
        }
        // A build constraint is an error anywhere but above the package clause.
        let head = &source[..tokens.first().map_or(source.len(), |first| first.offset)];
        for (at, _) in head.match_indices("//go:build") {
            solution.blank(at + 2..at + 5);
        }
        solution
    }

    pub fn text(&self) -> String {
        let imports = self.imports.iter();
        let imports: String = imports.map(|path| format!("import {path:?}\n")).collect();
        // The types go last, since imports must come first. They follow only a file that parses.
        let types: String = self.types.iter().copied().collect();
        let body = &self.body;
        let gap = if types.is_empty() { "" } else { "\n" };
        format!("package main\n{imports}//line {FILE}:1:1\n{body}{gap}{types}")
    }

    /// Adds what the compiler misses and drops unused imports. Says whether anything changed.
    pub fn repair(&mut self, errors: &str) -> bool {
        let mut changed = false;
        // From the end, so that one edit does not move the place of the next.
        for error in errors.lines().rev().filter_map(CompileError::parse) {
            if let Some(name) = error.message.strip_prefix("undefined: ") {
                changed |= self.supply(name, &error);
            } else if error.message.contains("\" imported ") {
                changed |= self.drop_import(&error).is_some();
            }
        }
        changed
    }

    fn supply(&mut self, name: &str, error: &CompileError) -> bool {
        if let Some(node) = self.provided.iter().find(|node| node.name() == name) {
            return self.types.insert(node.among(NODES));
        }
        // An undeclared variable called `list` is no reason to import a package.
        let line = self.body.lines().nth(error.line.saturating_sub(1));
        let is_qualifier = line.is_some_and(|line| line.contains(&format!("{name}.")));
        let standard = PACKAGES
            .iter()
            .chain(&RARE_PACKAGES)
            .map(|path| path.to_string());
        let mut known = standard.chain(UNIMPORTED.split(' ').map(|path| format!("{GODS}/{path}")));
        let package = known.find(|path| path.rsplit('/').next() == Some(name));
        package.is_some_and(|path| is_qualifier && self.imports.insert(path))
    }

    /// Turns `"path"` or `name "path"` into `_"path"`.
    fn drop_import(&mut self, error: &CompileError) -> Option<()> {
        let start = self.offset(error)?;
        let rest = self.body.get(start..)?;
        let quote = rest.find(['"', '`'])?;
        if rest.starts_with('_') || rest[..quote].contains('\n') {
            return None;
        }
        self.body.replace_range(start..start + quote, "_");
        Some(())
    }

    fn offset(&self, error: &CompileError) -> Option<usize> {
        let lines = self.body.split_inclusive('\n');
        let start: usize = lines.take(error.line.checked_sub(1)?).map(str::len).sum();
        Some(start + error.column.checked_sub(1)?)
    }

    fn blank(&mut self, range: Range<usize>) {
        let bytes = self.body[range.clone()].bytes();
        let spaces = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        self.body.replace_range(range, &spaces.collect::<String>());
    }
}

/// One line of the compiler's output about the learner's file.
pub struct CompileError<'a> {
    pub line: usize,
    /// In bytes, from 1. It is 0 where the compiler gives none.
    pub column: usize,
    pub message: &'a str,
}

impl<'a> CompileError<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (place, message) = text
            .strip_prefix(FILE)?
            .strip_prefix(':')?
            .split_once(": ")?;
        let (line, column) = place.split_once(':').unwrap_or((place, "0"));
        Some(Self {
            line: line.parse().ok()?,
            column: column.parse().ok()?,
            message,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{FILE, Solution};
    use crate::fuzz::{damaged, seeded};

    const SOURCE: &str = "//go:build ignore\n\npackage main;\nimport s \"sort\"\nfunc f() {}\n";

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_line_of_damaged_code_moves(source in damaged(&[SOURCE]), column in 0..20_usize) {
            let mut solution = Solution::new(&source, &"f() -> int".parse().unwrap());
            solution.repair(&format!("{FILE}:4:{column}: \"sort\" imported and not used"));
            prop_assert_eq!(solution.body.matches('\n').count(), source.matches('\n').count());
        }
    }
}
