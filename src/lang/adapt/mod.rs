//! Turns a solution file that was written for another tool or project into code that stands alone.

mod braces;
mod edit;
mod outline;

pub use braces::{closing, is_c_function, outline_of_braces};
pub use edit::{blank, blank_matches, replace, without_main};
pub use outline::{Definition, Outline, plain_name};

use super::Language;
use crate::drill::{Function, Signature, Type};

/// Limits the work on a file that defines one function again and again.
const MOST_VERSIONS: usize = 6;

/// What a language knows of the files that people keep in it.
pub trait Adapter: Sync {
    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline_of_braces(source, is_c_function)
    }

    /// The code without its tests and its imports from other files. Where the file can be read in
    /// several ways, the likeliest comes first.
    fn standalone(&self, source: &str) -> Vec<String> {
        vec![source.to_owned()]
    }

    /// Code whose function takes `Interval` objects, with a wrapper that takes pairs.
    fn with_intervals(&self, _source: &str, _function: &Function) -> Option<String> {
        None
    }

    /// Whether a crash with this message may come from what etude lacks, such as a module or an
    /// older dialect, and so says nothing about the solution.
    fn is_doubtful_crash(&self, _source: &str, _message: &str, _answered_any: bool) -> bool {
        false
    }

    /// Whether a compile error is about the grammar, and so not about a missing name or type.
    fn is_syntax_error(&self, _source: &str, _message: &str) -> bool {
        false
    }
}

/// For a language with braces whose files need no change.
pub struct Unchanged;

impl Adapter for Unchanged {}

/// One text for each time that the file defines the solution, the last one first. In each, that
/// definition is the one that the harness finds.
pub fn versions(language: &dyn Language, source: &str, signature: &Signature) -> Vec<String> {
    let outline = language.adapter().outline(source);
    let (class, first) = (signature.class_name(), &signature.functions()[0].name);
    let written = outline.named(class, first).rev().filter(|it| !it.is_empty);
    let mut owners = Vec::from_iter(written.map(|function| outline.owner(function)));
    owners.dedup_by_key(|owner| owner.range.clone());
    // A helper class may have a method of the same name, as the node of a trie has `insert`.
    let is_helper = |owner: &Definition| {
        let mut others = owners.iter().filter(|it| it.name != owner.name);
        owner.name != class && others.any(|it| it.name == class && outline.uses(it, owner.name))
    };
    let is_meant = |owner: &&&Definition| match outline.is_class(owner) {
        true => !is_helper(owner),
        false => signature.class().is_none(),
    };
    let meant = Vec::from_iter(owners.iter().filter(is_meant).copied());
    let version = |chosen: &&Definition| {
        let is_class = outline.is_class(chosen);
        let all = if is_class {
            &outline.classes
        } else {
            &outline.functions
        };
        let is_rival = |it: &&Definition| {
            let is_apart = !it.contains(chosen) && !chosen.contains(it);
            let is_alike = is_class || outline.owner(it).range == it.range;
            it.name == chosen.name && is_apart && is_alike
        };
        let rivals = all.iter().filter(is_rival).map(|it| it.range.clone());
        let alone = blank(source, rivals);
        match is_class && chosen.name != class {
            true => swap_names(language, &alone, chosen.name, class),
            false => alone,
        }
    };
    let mut versions = Vec::from_iter(meant.iter().take(MOST_VERSIONS).map(version));
    // Functions outside any class may be overloads, which need one another.
    let may_be_overloads = meant.iter().filter(|it| !outline.is_class(it)).count() > 1;
    if versions.is_empty() || may_be_overloads {
        versions.push(source.to_owned());
    }
    versions
}

/// The ways to run one version, the likeliest first.
pub fn readings(language: &dyn Language, version: &str, signature: &Signature) -> Vec<String> {
    let adapter = language.adapter();
    let mut readings = Vec::new();
    for text in adapter.standalone(version) {
        let function = function_of_intervals(signature).filter(|_| has_intervals(language, &text));
        readings.extend(function.and_then(|function| adapter.with_intervals(&text, function)));
        if !readings.contains(&text) {
            readings.push(text);
        }
    }
    readings
}

/// Whether the code expects `Interval` objects where etude has no wrapper to make them.
pub fn lacks_intervals(language: &dyn Language, source: &str, signature: &Signature) -> bool {
    source.contains("Interval")
        && (signature.argument_names().contains(&"intervals"))
        && function_of_intervals(signature).is_none()
        && has_intervals(language, source)
}

/// A function from a list of intervals to a number or a truth value.
fn function_of_intervals(signature: &Signature) -> Option<&Function> {
    let Signature::Function(function) = signature else {
        return None;
    };
    let takes_them =
        matches!(&function.params[..], [only] if only.name == "intervals" && only.ty.depth() == 2);
    (takes_them && matches!(function.returns, Some(Type::Int | Type::Bool))).then_some(function)
}

fn has_intervals(language: &dyn Language, source: &str) -> bool {
    let tokens = language.adapter().outline(source).tokens;
    let mut pairs = tokens.windows(2).map(|pair| (pair[0].text, pair[1].text));
    pairs.any(|pair| matches!(pair, (".", "start") | (_, "Interval")))
}

fn swap_names(language: &dyn Language, source: &str, one: &str, other: &str) -> String {
    let outline = language.adapter().outline(source);
    let edits = outline.renaming(one, other);
    replace(source, edits.chain(outline.renaming(other, one)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{readings, versions};
    use crate::fuzz::{damaged, seeded};
    use crate::lang::LANGUAGES;

    const SOURCES: [&str; 3] = [
        "import x.é\nclass A(object):\n\tdef f(self, a):\n\t\t'''é'''\n\t\tprint a.keys(), 1\n\
         \t\ta /= 2; return a[0].start <> 1L\nclass A: pass\nprint(A())\n",
        "#include \"a.h\"\nimport a.B;\nclass A { class Solution { int f(Interval a) { g(); } }\n\
         @Test void t() {} int main() { 'é'; } };\nclass A { int f() { return 1; } }",
        "use crate::{a, b};\nimpl A { fn f(a: Interval) -> i32 { 1 } }\nfunc f(a int) { a }\n\
         var f = (a) => { a.start };\nconsole.log(f(1));",
    ];

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn damaged_code_has_a_reading_that_loses_no_line(source in damaged(&SOURCES)) {
            let signature = "f(intervals: int[][]) -> int".parse().unwrap();
            let lines = |text: &str| text.matches('\n').count();
            for &language in LANGUAGES {
                for version in versions(language, &source, &signature) {
                    let readings = readings(language, &version, &signature);
                    let shortest = readings.iter().map(|it| lines(it)).min();
                    prop_assert!(shortest >= Some(lines(&source)));
                }
            }
        }
    }
}
