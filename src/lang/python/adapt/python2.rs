//! Recognises Python 2, and rewrites it to mean the same in Python 3.

use std::ops::Range;

use super::statements::{Statement, statements, width};
use crate::lang::adapt::replace;
use crate::lang::scan::Token;

const BUILT_INS: &str = include_str!("python2.py");

const OLD_METHODS: [(&str, &str); 4] = [
    ("iteritems", "items"),
    ("iterkeys", "keys"),
    ("itervalues", "values"),
    ("has_key", "__contains__"),
];

type Edit = (Range<usize>, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Two,
    /// It has the look of LeetCode's template for Python 2, and is valid in both.
    LikelyTwo,
    Either,
    Three,
}

pub fn version(source: &str) -> Version {
    let statements = statements(source);
    let is_two = |statement: &Statement| {
        (0..statement.tokens.len()).any(|at| {
            let word = statement.word(at);
            is_print_statement(statement, at)
                || matches!(word, "xrange" | "maxint" | "`")
                || matches!((word, statement.word(at + 1)), ("lambda", "(") | ("<", ">"))
                || is_old_comma(statement, at)
                || OLD_METHODS.iter().any(|(old, _)| *old == word)
        })
    };
    let is_three = |statement: &Statement| {
        let is_annotation = |it: &Token| matches!((it.text, it.depth), (":", 1) | (">", 0));
        let is_typed = statement.word(0) == "def" && statement.tokens.iter().any(is_annotation);
        is_typed || statement.word(0) == "nonlocal"
    };
    if statements.iter().any(is_three) {
        Version::Three
    } else if statements.iter().any(is_two) {
        Version::Two
    } else if source.contains("(object):") || source.contains(":rtype") {
        Version::LikelyTwo
    } else {
        Version::Either
    }
}

/// The built-ins take one line at the top.
pub fn as_python3(source: &str) -> String {
    let source = with_spaces(source);
    let statements = statements(&source);
    let is_future = |it: &&Statement| it.word(1) == "__future__";
    let mut futures = statements.iter().filter(is_future);
    let floors = !futures.any(|it| it.tokens.iter().any(|token| token.text == "division"));
    let mut edits = Vec::new();
    for statement in &statements {
        if is_future(&statement) {
            let line_ends = source[statement.range()].matches('\n').collect();
            edits.push((statement.range(), line_ends));
            continue;
        }
        for at in 0..statement.tokens.len() {
            rewrite(statement, at, floors, &mut edits);
        }
    }
    let built_ins = serde_json::Value::from(BUILT_INS);
    format!("exec({built_ins})\n{}", replace(&source, edits))
}

fn rewrite(statement: &Statement, at: usize, floors: bool, edits: &mut Vec<Edit>) {
    let tokens = &statement.tokens;
    let end_of = |at: usize| tokens[at].offset + tokens[at].text.len();
    let (whole, word) = (tokens[at].offset..end_of(at), statement.word(at));
    let before = at.checked_sub(1).map_or("", |at| statement.word(at));
    let semicolon = (at..tokens.len()).find(|&at| tokens[at].text == ";");
    let last = || end_of(semicolon.unwrap_or(tokens.len()) - 1);
    let mut insert = |at: usize, text: &str| edits.push((at..at, text.to_owned()));
    match (word, statement.word(at + 1)) {
        _ if is_print_statement(statement, at) => {
            insert(whole.end, "(");
            insert(last(), ")");
        }
        ("/", "=") if floors => {
            insert(end_of(at + 1), " _Divisor(");
            insert(last(), ")");
        }
        ("/", _) if floors => insert(whole.end, " _Divisor() /"),
        ("<", ">") => edits.push((whole.start..end_of(at + 1), "!=".to_owned())),
        ("keys" | "values" | "items", "(") if before == "." && statement.word(at + 2) == ")" => {
            if let Some(start) = dotted_name_before(tokens, at) {
                insert(start, "[*");
                insert(end_of(at + 2), "]");
            }
        }
        _ if is_old_comma(statement, at) && statement.word(0) == "except" => {
            edits.push((whole, " as ".to_owned()));
        }
        _ if word.starts_with(|it: char| it.is_ascii_digit()) && word.ends_with('L') => {
            edits.push((whole.end - 1..whole.end, String::new()));
        }
        _ => {
            let method = OLD_METHODS.iter().find(|(old, _)| *old == word);
            edits.extend(method.map(|(_, new)| (whole, (*new).to_owned())));
        }
    }
}

fn is_print_statement(statement: &Statement, at: usize) -> bool {
    let starts = at == 0 || matches!(statement.word(at - 1), ":" | ";");
    let token = statement.tokens[at];
    (token.text, token.depth) == ("print", 0)
        && starts
        && !matches!(statement.word(at + 1), "(" | "=" | "")
}

/// As in `except KeyError, error` and `raise ValueError, "why"`.
fn is_old_comma(statement: &Statement, at: usize) -> bool {
    let token = statement.tokens[at];
    (token.text, token.depth) == (",", 0) && matches!(statement.word(0), "except" | "raise")
}

/// Where `self.counts` starts in `self.counts.keys`, if nothing but names leads up to the method.
fn dotted_name_before(tokens: &[Token], mut method: usize) -> Option<usize> {
    while method >= 2 && tokens[method - 1].text == "." {
        method -= 2;
        let is_name = |first: char| first.is_alphabetic() || first == '_';
        if !tokens[method].text.starts_with(is_name) {
            return None;
        }
    }
    Some(tokens[method].offset)
}

/// Python 2 let tabs and spaces mix.
fn with_spaces(source: &str) -> String {
    let expand = |line: &str| {
        let code = line.trim_start_matches([' ', '\t']);
        " ".repeat(width(&line[..line.len() - code.len()])) + code
    };
    source.split_inclusive('\n').map(expand).collect()
}
