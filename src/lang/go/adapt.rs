//! Old Go files, which take their node types from a package of their own module.

use std::sync::LazyLock;

use regex::Regex;

use crate::drill::{Function, Type};
use crate::lang::adapt::{
    Adapter, Outline, blank_matches, outline_of_braces, replace, without_main,
};

/// An import whose path starts with a host or that has no name of its own, and an alias of a node.
static FOREIGN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?mx)^[\ \t]*(?:
            (?:import\ +)?(?:\w+\ +)?"[\w-]+\.[\w.-]+/[^"\n]*"
            | (?:import\ +)?\.\ +"[^"\n]*"
            | type\ +(?:ListNode|TreeNode|Node)\ *=\ *\w+\.\w+
        )[\ \t]*$"#,
    )
    .unwrap()
});

pub struct OldGo;

impl Adapter for OldGo {
    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline_of_braces(source, |tokens, at| {
            let follows = |text| at > 0 && tokens[at - 1].text == text;
            let has_params = tokens.get(at + 1).is_some_and(|next| next.text == "(");
            tokens[at].depth == 0 && has_params && (follows("func") || follows(")"))
        })
    }

    fn standalone(&self, source: &str) -> Vec<String> {
        let text = blank_matches(source, &FOREIGN);
        vec![without_main(&text, &self.outline(&text)), source.to_owned()]
    }

    fn with_intervals(&self, source: &str, function: &Function) -> Option<String> {
        let (outline, name) = (self.outline(source), &function.name);
        let text = replace(source, outline.renaming(name, "ofIntervals"));
        let is_defined = (outline.tokens.windows(2))
            .any(|pair| (pair[0].text, pair[1].text) == ("type", "Interval"));
        let interval = if is_defined {
            ""
        } else {
            "type Interval struct{ start, end int }"
        };
        let returns = match function.returns {
            Some(Type::Bool) => "bool",
            _ => "int",
        };
        Some(format!(
            "{text}\n{interval}\nfunc {name}(pairs [][]int) {returns} {{
    all := []Interval{{}}
    for _, pair := range pairs {{ all = append(all, Interval{{pair[0], pair[1]}}) }}
    return ofIntervals(all)
}}\n"
        ))
    }

    fn is_syntax_error(&self, _source: &str, message: &str) -> bool {
        message.contains("syntax error")
    }
}
