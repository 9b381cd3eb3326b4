//! What a C or C++ file declares, as far as the glue needs to know.

use crate::lang::scan::{self, Token};

/// Names that solutions give to their own things, though libc's headers have taken them.
const LIBC_NAMES: [&str; 30] = [
    "access", "clock", "div", "dup", "exp", "gamma", "getline", "index", "j0", "j1", "jn", "kill",
    "link", "log2", "pause", "pipe", "pow10", "random", "read", "remove", "rindex", "round",
    "select", "signal", "sync", "time", "write", "y0", "y1", "yn",
];

pub struct Outline<'a> {
    /// Without directives, and without what `#ifdef LOCAL` or `#if 0` hides.
    tokens: Vec<Token<'a>>,
    /// The words outside all braces and parentheses.
    top_level: Vec<usize>,
    source: &'a str,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str) -> Self {
        let tokens = compiled_tokens(source);
        let mut parentheses = 0_usize;
        let top_level = (0..tokens.len()).filter(|&index| {
            let Token { text, depth, .. } = tokens[index];
            parentheses += usize::from(text == "(");
            parentheses = parentheses.saturating_sub(usize::from(text == ")"));
            depth == 0 && parentheses == 0
        });
        Self {
            top_level: top_level.collect(),
            tokens,
            source,
        }
    }

    /// Whether the text occurs anywhere, even in a macro or a longer name.
    pub fn mentions(&self, text: &str) -> bool {
        self.source.contains(text)
    }

    pub fn defines_type(&self, name: &str) -> bool {
        self.body(name).is_some()
    }

    /// Whether a `typedef` ends in this name.
    pub fn declares_type_alias(&self, name: &str) -> bool {
        self.declared()
            .any(|index| self.text(index) == name && self.text(index + 1) == ";")
    }

    /// Whether a function or a variable outside any class has this name.
    pub fn declares(&self, name: &str) -> bool {
        self.declared().any(|index| self.text(index) == name)
    }

    /// The file's spelling of a function outside any class, whatever its case and underscores.
    pub fn function(&self, name: &str) -> Option<&'a str> {
        self.callable(self.declared(), name)
    }

    /// Like `function`, among the members of a class.
    pub fn method(&self, class: &str, name: &str) -> Option<&'a str> {
        let inside = (self.body(class)?..self.tokens.len())
            .take_while(|&index| self.tokens[index].depth > 0)
            .filter(|&index| self.tokens[index].depth == 1);
        self.callable(inside, name)
    }

    /// Macros that move the file's own names out of libc's way.
    pub fn renames(&self) -> String {
        // A member or a name in `std` would be renamed too, and then not be found.
        let is_qualified = |name: &str| {
            scan::find(&self.tokens, &["std", ":", ":", name]).count() > 0
                || scan::find(&self.tokens, &[".", name, "("]).count() > 0
        };
        let own = LIBC_NAMES.iter().filter(|name| self.declares(name));
        own.filter(|name| !is_qualified(name))
            .map(|name| format!("#undef {name}\n#define {name} {name}_\n"))
            .collect()
    }

    /// The top-level words that stand where a declaration has its name.
    fn declared(&self) -> impl Iterator<Item = usize> {
        let mut in_initializer = false;
        self.top_level.iter().copied().filter(move |&index| {
            match self.text(index) {
                "=" => in_initializer = true,
                ";" | "," | "}" => in_initializer = false,
                _ => {}
            }
            let is_qualified = index > 0 && self.text(index - 1) == ":";
            !in_initializer && !is_qualified
        })
    }

    fn callable(&self, among: impl Iterator<Item = usize>, name: &str) -> Option<&'a str> {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let called = among.filter(|index| self.text(index + 1) == "(");
        let alike = called
            .map(|index| self.text(index))
            .filter(|text| plain(text) == plain(name));
        alike.min_by_key(|text| *text != name)
    }

    /// The first token after the opening brace of this struct or class.
    fn body(&self, name: &str) -> Option<usize> {
        let head = self.top_level.iter().copied().find(|&index| {
            matches!(self.text(index), "struct" | "class")
                && self.text(index + 1) == name
                && matches!(self.text(index + 2), "{" | ":" | "final")
        })?;
        let brace = (head..self.tokens.len()).find(|&index| self.text(index) == "{")?;
        Some(brace + 1)
    }

    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }
}

/// Leaves out directives and inactive branches. A macro counts as defined only if the file defines
/// it or it starts with `__`.
fn compiled_tokens(source: &str) -> Vec<Token<'_>> {
    let all = scan::tokens(source);
    let (mut kept, mut directive_end) = (Vec::new(), 0);
    let mut branches: Vec<bool> = Vec::new();
    for (index, token) in all.iter().enumerate() {
        if token.offset < directive_end {
            continue;
        }
        if token.text != "#" {
            kept.extend(Some(*token).filter(|_| !branches.contains(&false)));
            continue;
        }
        let mut ends = source[token.offset..].match_indices('\n');
        let end = ends.find(|(at, _)| !source[..token.offset + at].ends_with('\\'));
        directive_end = end.map_or(source.len(), |(at, _)| token.offset + at);
        let word = |ahead: usize| all.get(index + ahead).map_or("", |token| token.text);
        let is_defined = |name: &str| {
            name.starts_with("__") || scan::find(&all[..index], &["define", name]).count() > 0
        };
        match (word(1), word(2)) {
            ("ifdef", name) => branches.push(is_defined(name)),
            ("ifndef", name) => branches.push(!is_defined(name)),
            ("if", "defined") => branches.push(is_defined(word(3)) || is_defined(word(4))),
            ("if", condition) => branches.push(condition != "0"),
            ("else" | "elif", _) => {
                let taken = branches.pop();
                branches.extend(taken.map(|taken| !taken));
            }
            ("endif", _) => drop(branches.pop()),
            _ => {}
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Outline;
    use crate::fuzz::{damaged, seeded};

    const SOURCE: &str = "#ifdef LOCAL\n#define A \\\n 1\n#else\nint y1 = 0;\n#endif\n\
        class Solution : Base { int twoSum(int a) { return a; } };\nint two_sum(int a);\n";

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn whatever_is_found_in_damaged_code_is_there(source in damaged(&[SOURCE])) {
            let outline = Outline::new(&source);
            let found = [outline.function("twoSum"), outline.method("Solution", "twoSum")];
            prop_assert!(found.into_iter().flatten().all(|name| source.contains(name)));
            prop_assert!(source.contains("y1") || !outline.renames().contains("y1"));
        }
    }
}
