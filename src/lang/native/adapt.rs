//! Old C and C++ files, which include headers of their own project.

use std::sync::LazyLock;

use regex::Regex;

use crate::drill::Function;
use crate::lang::adapt::{Adapter, blank_matches, replace, without_main};

static OWN_HEADER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"[^"\n]*""#).unwrap());

const INTERVAL: &str = "struct Interval { int start, end; \
    Interval(int start = 0, int end = 0) : start(start), end(end) {} };";

pub struct OldNative;

impl Adapter for OldNative {
    fn standalone(&self, source: &str) -> Vec<String> {
        let text = blank_matches(source, &OWN_HEADER);
        vec![without_main(&text, &self.outline(&text)), text]
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let outline = self.outline(source);
        if !outline.defines_class("Solution") {
            return None;
        }
        let text = replace(source, outline.renaming("Solution", "IntervalSolution"));
        let interval = match outline.defines_class("Interval") {
            true => String::new(),
            false => format!("{INTERVAL}\n"),
        };
        let name = &function.name;
        Some(format!(
            "{interval}{text}\nstruct Solution {{ auto {name}(vector<vector<int>>& pairs) {{
    vector<Interval> all;
    for (auto& pair : pairs) all.push_back(Interval(pair[0], pair[1]));
    return IntervalSolution().{name}(all);
}} }};\n"
        ))
    }
}
