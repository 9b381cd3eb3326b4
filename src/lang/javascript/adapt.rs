//! Old JavaScript files, which load helpers from other files and try themselves out.

use std::sync::LazyLock;

use regex::Regex;

use crate::drill::Function;
use crate::lang::adapt::{
    Adapter, Outline, blank, blank_matches, closing, is_c_function, outline_of_braces, replace,
};
use crate::lang::scan::{self, Token};

static OWN_MODULE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?mx)^(?:
            (?:const|let|var)\ [\w\s{},:$]+=\s*require\(["']\.[^)\n]*\)[\w.]*
            | import\ [\w\s{},*$]+from\ *["']\.[^"'\n]*["']
        );?"#,
    )
    .unwrap()
});

pub struct OldJavaScript;

impl Adapter for OldJavaScript {
    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline_of_braces(source, |tokens, at| {
            let is_declared = at > 0 && tokens[at - 1].text == "function";
            is_declared || is_c_function(tokens, at) || is_assigned_function(tokens, at)
        })
    }

    fn standalone(&self, source: &str) -> Vec<String> {
        let text = blank_matches(source, &OWN_MODULE);
        vec![without_trials(&text), text]
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let (outline, name) = (self.outline(source), &function.name);
        let text = replace(source, outline.renaming(name, "ofIntervals"));
        let owner = match outline.defines_class("Solution") {
            true => "new Solution().",
            false => "",
        };
        let interval = match outline.defines_class("Interval") {
            true => "",
            false => "function Interval(start, end) { this.start = start; this.end = end; }",
        };
        Some(format!(
            "{text}\n{interval}\nfunction {name}(pairs) {{
    return {owner}ofIntervals(pairs.map(([start, end]) => new Interval(start, end)));
}}\n"
        ))
    }

    fn is_doubtful_crash(&self, _source: &str, message: &str, answered_any: bool) -> bool {
        let signs = [
            "ReferenceError",
            "Cannot find module",
            "is not a function",
            "is not a constructor",
        ];
        signs.iter().any(|sign| message.contains(sign)) || !answered_any
    }
}

/// As in `twoSum = function (` and `twoSum = (nums) => {`.
fn is_assigned_function(tokens: &[Token], at: usize) -> bool {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let is_arrow = |at: usize| (text(at), text(at + 1)) == ("=", ">");
    text(at + 1) == "="
        && match text(at + 2) {
            "function" => true,
            "(" => {
                closing(tokens, at + 2).is_some_and(|end| is_arrow(end + 1) || text(end + 1) == ":")
            }
            _ => is_arrow(at + 3),
        }
}

/// Drops the calls at the top level that print or test.
fn without_trials(source: &str) -> String {
    let tokens = scan::tokens(source);
    let trials = tokens.iter().enumerate().filter_map(|(at, token)| {
        let starts_a_line = source[..token.offset].ends_with('\n') && token.depth == 0;
        let is_trial = matches!(
            token.text,
            "console" | "assert" | "test" | "describe" | "it"
        );
        if !(starts_a_line && is_trial) {
            return None;
        }
        let open = (at..tokens.len().min(at + 4)).find(|&at| tokens[at].text == "(")?;
        Some(token.offset..tokens[closing(&tokens, open)?].offset + 1)
    });
    blank(source, trials)
}
