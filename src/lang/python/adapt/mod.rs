//! Old Python files, which import their own helpers, try themselves out, and may be Python 2.

mod python2;
mod statements;

use python2::{Version, as_python3, version};
use statements::{Statement, block, range_of, statements};

use crate::drill::Function;
use crate::lang::adapt::{Adapter, Outline, blank, replace};

/// Modules that are always there, so that their imports need no guard.
const STANDARD: &str = "__future__ bisect collections functools heapq itertools math operator \
    random re string sys typing";

const INTERVAL: &str = "class Interval:
    def __init__(self, start=0, end=0):
        self.start, self.end = start, end";

pub struct OldPython;

impl Adapter for OldPython {
    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        statements::outline(source)
    }

    fn standalone(&self, source: &str) -> Vec<String> {
        let whole = with_optional_imports(source);
        let texts = [without_trials(&whole), whole];
        let translated = || texts.iter().map(|text| as_python3(text));
        match version(source) {
            Version::Two => translated().collect(),
            Version::LikelyTwo => translated().chain(texts.clone()).collect(),
            Version::Either => texts.clone().into_iter().chain(translated()).collect(),
            Version::Three => texts.into(),
        }
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let (outline, name) = (self.outline(source), &function.name);
        let interval = if outline.defines_class("Interval") {
            ""
        } else {
            INTERVAL
        };
        let owner = match outline.defines_class("Solution") {
            true => "Solution().",
            false => "",
        };
        Some(format!(
            "{source}\n{interval}\n_of_intervals = {owner}{name}
class Solution:
    def {name}(self, pairs):
        return _of_intervals([Interval(*pair) for pair in pairs])\n"
        ))
    }

    fn is_doubtful_crash(&self, source: &str, message: &str, answered_any: bool) -> bool {
        let error = message.lines().last().unwrap_or_default();
        let is_surely_three = version(source) == Version::Three;
        let is_unfamiliar = match error.split(':').next().unwrap_or_default() {
            "NameError"
            | "ImportError"
            | "ModuleNotFoundError"
            | "EOFError"
            | "OSError"
            | "FileNotFoundError"
            | "PermissionError" => true,
            "AttributeError" => !error.contains("'NoneType'"),
            "TypeError" | "RuntimeError" | "UnboundLocalError" | "MemoryError" => {
                !is_surely_three || !answered_any
            }
            _ => false,
        };
        is_unfamiliar || message.contains(", in <module>")
    }

    fn is_syntax_error(&self, source: &str, message: &str) -> bool {
        let is_refused = message.contains("SyntaxError") || message.contains("IndentationError");
        is_refused && matches!(version(source), Version::Three | Version::Either)
    }
}

/// Lets an import fail. A file often imports its node types, which the harness gives it anyway.
fn with_optional_imports(source: &str) -> String {
    let is_uncertain = |it: &&Statement| {
        let is_standard = STANDARD.split(' ').any(|module| module == it.word(1));
        it.indent == 0 && matches!(it.word(0), "import" | "from") && !is_standard
    };
    let guard = "with __import__('contextlib').suppress(ImportError): ";
    let statements = statements(source);
    let starts = statements.iter().filter(is_uncertain);
    let starts = starts.map(|it| it.range().start);
    replace(source, starts.map(|at| (at..at, guard.to_owned())))
}

/// Drops the statements after the first definition that try the solution out. The others stay, since
/// they may make tables that it needs.
fn without_trials(source: &str) -> String {
    let statements = statements(source);
    let is_definition = |it: &Statement| matches!(it.word(0), "def" | "class" | "@");
    let first = statements.iter().position(is_definition);
    let top = (first.unwrap_or(statements.len())..statements.len())
        .filter(|&at| statements[at].indent == 0 && !is_definition(&statements[at]));
    let mut dropped_names = vec!["Solution", "print", "input", "assert", "__name__", "stdin"];
    let (mut trials, mut is_dropping) = (Vec::new(), false);
    for at in top {
        let block = block(&statements, at);
        let mut tokens = block.iter().flat_map(|it| &it.tokens);
        let is_continued = matches!(block[0].word(0), "else" | "elif" | "except" | "finally");
        if !is_continued {
            is_dropping = tokens.any(|token| dropped_names.contains(&token.text));
        }
        if is_dropping {
            dropped_names.extend((block[0].word(1) == "=").then(|| block[0].word(0)));
            trials.push(range_of(block));
        }
    }
    blank(source, trials)
}
