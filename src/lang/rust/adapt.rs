//! Old Rust files, which are modules of a crate.

use std::sync::LazyLock;

use regex::Regex;

use super::glue::{snake_name, type_name};
use crate::drill::Function;
use crate::lang::adapt::{
    Adapter, Outline, blank, blank_matches, outline_of_braces, replace, without_main,
};

static USE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t]*(?:pub(?:\(\w+\))? +)?use +(?:::)?(\w+)[\w\s:{},*]*;").unwrap()
});
static OTHER_FILE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:#\[.*\]\s*)*(?:pub +)?(?:mod|extern +crate) +\w+ *;").unwrap()
});

const INTERVAL: &str = "#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Interval { pub start: i32, pub end: i32 }
impl Interval { pub fn new(start: i32, end: i32) -> Self { Self { start, end } } }";

pub struct OldRust;

impl Adapter for OldRust {
    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline_of_braces(source, |tokens, at| at > 0 && tokens[at - 1].text == "fn")
    }

    fn standalone(&self, source: &str) -> Vec<String> {
        let outline = self.outline(source);
        let foreign = USE.captures_iter(source).filter(|it| {
            let is_own_type = it[1].starts_with(char::is_uppercase);
            !is_own_type && !matches!(&it[1], "std" | "core" | "alloc" | "self")
        });
        // Inside a module of the file, `use super::*` is about the file itself.
        let at_the_top = foreign.map(|it| it.get_match().range()).filter(|range| {
            let first = outline.tokens.iter().find(|it| it.offset >= range.start);
            first.is_some_and(|token| token.depth == 0)
        });
        let text = blank_matches(&blank(source, at_the_top), &OTHER_FILE);
        vec![without_main(&text, &self.outline(&text)), source.to_owned()]
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let outline = self.outline(source);
        let (name, returns) = (
            snake_name(&function.name),
            type_name(function.returns.as_ref()?),
        );
        let text = replace(source, outline.renaming(&name, "of_intervals"));
        let interval = if outline.defines_class("Interval") {
            ""
        } else {
            INTERVAL
        };
        Some(format!(
            "{text}\n{interval}\nimpl Solution {{ pub fn {name}(pairs: Vec<Vec<i32>>) -> {returns} {{
    Self::of_intervals(pairs.iter().map(|it| Interval {{ start: it[0], end: it[1] }}).collect())
}} }}\n"
        ))
    }

    fn is_syntax_error(&self, _source: &str, message: &str) -> bool {
        message.contains("unclosed delimiter")
    }
}
