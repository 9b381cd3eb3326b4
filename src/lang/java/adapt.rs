//! Old Java files, which belong to a project with helpers and tests of its own.

use std::sync::LazyLock;

use regex::Regex;

use super::stub::type_name;
use crate::drill::Function;
use crate::lang::adapt::{Adapter, blank, replace, without_main};
use crate::lang::scan;

static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^[ \t]*import +(?:static +)?(\w+)[\w.*]* *;").unwrap());

const INTERVAL: &str = "class Interval { public int start, end; \
    public Interval(int start, int end) { this.start = start; this.end = end; } }";

pub struct OldJava;

impl Adapter for OldJava {
    fn standalone(&self, source: &str) -> Vec<String> {
        let imports = IMPORT.captures_iter(source);
        let foreign = imports.filter(|import| !import[1].starts_with("java"));
        let text = blank(source, foreign.map(|import| import.get_match().range()));
        let text = self.without_tests(&text);
        let text = without_main(&text, &self.outline(&text));
        vec![with_static_solution(&text), source.to_owned()]
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let outline = self.outline(source);
        let text = replace(source, outline.renaming("Solution", "IntervalSolution"));
        let (name, returns) = (&function.name, type_name(function.returns.as_ref()?));
        let interval = if outline.defines_class("Interval") {
            ""
        } else {
            INTERVAL
        };
        let is_array = scan::find(&outline.tokens, &["(", "Interval", "["]).count() > 0;
        let argument = if is_array {
            "all.toArray(new Interval[0])"
        } else {
            "all"
        };
        Some(format!(
            "{text}\n{interval}\nclass Solution {{ public {returns} {name}(int[][] pairs) {{
    List<Interval> all = new ArrayList<>();
    for (int[] pair : pairs) all.add(new Interval(pair[0], pair[1]));
    return new IntervalSolution().{name}({argument});
}} }}\n"
        ))
    }

    fn is_doubtful_crash(&self, _source: &str, message: &str, _answered_any: bool) -> bool {
        ["ExceptionInInitializerError", "NoClassDefFoundError"]
            .iter()
            .any(|sign| message.contains(sign))
    }

    fn is_syntax_error(&self, _source: &str, message: &str) -> bool {
        message.contains("';' expected") || message.contains("end of file while parsing")
    }
}

impl OldJava {
    fn without_tests(&self, source: &str) -> String {
        let outline = self.outline(source);
        let tests = scan::find(&outline.tokens, &["@", "Test"]).filter_map(|mark| {
            let mut functions = outline.functions.iter();
            let test = functions.find(|it| it.range.end > mark.offset)?;
            Some(mark.offset..test.range.end)
        });
        blank(source, tests)
    }
}

/// The harness cannot make an inner class that needs an instance of the outer one.
fn with_static_solution(source: &str) -> String {
    let tokens = scan::tokens(source);
    let inner = tokens.windows(3).filter(|it| {
        (it[1].text, it[2].text, it[1].depth) == ("class", "Solution", 1)
            && !matches!(it[0].text, "static" | "final")
    });
    let edits = inner.map(|it| (it[1].offset..it[1].offset, "static ".to_owned()));
    replace(source, edits)
}
