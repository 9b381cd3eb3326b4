//! Finds the library calls and operators by which code gets round a rule of its drill.
//!
//! It reads tokens, and in doubt finds nothing, since a rule that is wrongly called broken costs a rating.

use super::Source;
use super::adapt::{Definition, Outline, plain_name};
use super::scan::{self, Token};
use crate::drill::{Rule, Signature};

/// What a language's library calls each thing. Each is a list of names with spaces between, and a name
/// may have a `.` or a path in front.
pub struct Library {
    pub sorts: &'static str,
    /// They find the first k of a list with no heap to be seen.
    pub selections: &'static str,
    pub binary_searches: &'static str,
    pub heaps: &'static str,
    /// An ordered set can do all that a heap does.
    pub ordered_sets: &'static str,
    pub bit_counts: &'static str,
    pub serialisers: &'static str,
    pub divisions: &'static str,
    pub sums: &'static str,
    pub big_integers: &'static str,
    pub evaluators: &'static str,
    pub gcds: &'static str,
    /// With roots, and with `**` where that is an operator.
    pub powers: &'static str,
    pub text_searches: &'static str,
}

/// The code that can run when the solution is called.
struct Code<'a> {
    tokens: Vec<Token<'a>>,
    outline: Outline<'a>,
}

impl Source<'_> {
    /// Each of these rules that the text breaks, with the name or the operator that does so.
    pub fn shortcuts(&self, rules: &[Rule], signature: &Signature) -> Vec<(Rule, String)> {
        if rules.is_empty() {
            return Vec::new();
        }
        let text = &self.cleaned();
        let (code, library) = (
            Code::of(Source { text, ..*self }, signature),
            self.language.library(),
        );
        let shortcut = |rule: Rule| match rule {
            Rule::NoSort => code.call(library.sorts),
            Rule::NoSerialiser => code.call(library.serialisers),
            Rule::OwnBinarySearch => code.call(library.binary_searches),
            Rule::OwnBitCount => code.call(library.bit_counts),
            Rule::NoEval => code.call(library.evaluators),
            Rule::OwnGcd => code.call(library.gcds),
            Rule::OwnPower => code.power(library.powers),
            // Rust's iterators have a `find` too, which takes a closure.
            Rule::OwnTextSearch if code.has(&["find", "(", "|"]) => None,
            Rule::OwnTextSearch => code.call(library.text_searches),
            Rule::NoBigInteger => (code.call(library.big_integers)).or(code.whole_int(signature)),
            Rule::OwnHeap => code.call(library.heaps).or(code.call(library.selections)),
            // Halving an index is no division of the values.
            Rule::NoDivision => code.operator(&["/", "//"]).or(code.call(library.divisions)),
            // Code that works on the bits may still count its rounds, or mend a sign.
            Rule::NoPlusOrMinus if code.has(&["^"]) || code.has(&[">", ">"]) => None,
            Rule::NoPlusOrMinus => code.operator(&["+", "-"]).or(code.call(library.sums)),
            // The values in a heap may be sorted at the end.
            Rule::UseHeap if code.has_heap(library) => None,
            Rule::UseHeap => code.call(library.selections).or(code.call(library.sorts)),
            Rule::ConstantSpace | Rule::Relink => None,
        };
        let found = rules
            .iter()
            .filter_map(|&rule| Some((rule, shortcut(rule)?)));
        found.collect()
    }
}

impl<'a> Code<'a> {
    /// It leaves out `#include` lines, and tests and other functions that nothing calls.
    fn of(source: Source<'a>, signature: &Signature) -> Self {
        let outline = source.language.adapter().outline(source.text);
        let class = signature.class_name();
        let entries = signature.functions().iter();
        let entries =
            Vec::from_iter(entries.flat_map(|it| outline.named(class, &it.name).next_back()));
        let mut reached = entries;
        let is_constructor = |it: &&Definition| {
            ["init", "new", "constructor", &plain_name(class)].contains(&&*plain_name(it.name))
        };
        reached.extend(outline.functions.iter().filter(is_constructor));
        let mut next = 0;
        while let Some(&user) = reached.get(next) {
            let is_new = |it: &&Definition| reached.iter().all(|known| known.name != it.name);
            let used = outline
                .functions
                .iter()
                .filter(|it| outline.uses(user, it.name));
            let used = Vec::from_iter(used.filter(is_new));
            reached.extend(used);
            next += 1;
        }
        let is_reached = |token: &&Token| reached.iter().any(|it| it.range.contains(&token.offset));
        let tokens = outline.tokens.iter().filter(is_reached).copied().collect();
        Self { tokens, outline }
    }

    fn has(&self, words: &[&str]) -> bool {
        scan::find(&self.tokens, words).next().is_some()
    }

    /// The first of these names that the code calls or makes an instance of, and does not define.
    fn call(&self, names: &str) -> Option<String> {
        let is_used = |name: &&str| {
            let words = Vec::from_iter(scan::tokens(name).into_iter().map(|it| it.text));
            let mut defined = self.outline.functions.iter().chain(&self.outline.classes);
            let is_own = (words.len() <= 2 && defined.any(|it| Some(&it.name) == words.last()))
                || self.defines_locally(name);
            let is_type = name.contains(char::is_uppercase) || name.ends_with("queue");
            let after: &[&[&str]] = if is_type {
                &[&["("], &["<"], &[":", ":"]]
            } else {
                &[&["("]]
            };
            !is_own
                && after
                    .iter()
                    .any(|after| self.has(&[&words, *after].concat()))
        };
        let name = names.split_whitespace().find(is_used)?;
        Some(name.trim_start_matches('.').to_owned())
    }

    /// Whether a function defines this name inside itself, as a nested function or a closure.
    fn defines_locally(&self, name: &str) -> bool {
        self.has(&["def", name]) || self.has(&[name, "=", "lambda"]) || self.has(&[name, "=", "["])
    }

    /// The first of these names that takes a root or a power. One with a written base or a written whole
    /// exponent is left out, since `2 ** 31` and `pow(mid, 2)` are only a limit and a product.
    fn power(&self, names: &str) -> Option<String> {
        let words = Vec::from_iter(self.tokens.iter().map(|it| it.text));
        let is_operator = |five: &[&str]| match *five {
            [base, "*", "*", exponent, next] => {
                is_operand(base) && !is_number(base) && (!is_number(exponent) || next == ".")
            }
            _ => false,
        };
        if names.contains("**") && [&words[..], &[""]].concat().windows(5).any(is_operator) {
            return Some("**".to_owned());
        }
        let name = self.call(&names.replace("**", ""))?;
        let call = [name.rsplit('.').next()?, "("];
        let starts = (0..words.len()).filter(|&at| words[at..].starts_with(&call));
        let is_plain = |args: &[&str]| match *args {
            [base, ..] if is_number(base) => true,
            [.., ",", exponent] => is_number(exponent),
            _ => false,
        };
        let is_needed = starts
            .into_iter()
            .any(|at| !is_plain(arguments(&words[at + 2..])));
        is_needed.then_some(name)
    }

    /// Python's `int` of a whole argument, in code that never looks at its digits.
    fn whole_int(&self, signature: &Signature) -> Option<String> {
        let name = &signature.functions()[0].params.first()?.name;
        let converts = [")", ","]
            .iter()
            .any(|end| self.has(&["int", "(", name, end]));
        let looks_inside = ["for", "while", "len"].iter().any(|it| self.has(&[it]));
        (converts && !looks_inside).then(|| "int".to_owned())
    }

    /// The first of these operators that has no plain number on its right, and is not `++` or `->`.
    fn operator(&self, operators: &[&str]) -> Option<String> {
        self.tokens.windows(4).find_map(|four| {
            let [left, operator, next, after] = [0, 1, 2, 3].map(|at| four[at].text);
            let right = if next == "=" { after } else { next };
            let is_step =
                right == operator && four[2].offset == four[1].offset + 1 && !is_operand(after);
            let is_exempt = is_step || right == ">" || is_number(right);
            (operators.contains(&operator) && is_operand(left) && !is_exempt)
                .then(|| operator.to_owned())
        })
    }

    /// Whether it has the library's, or works out the children of an index as one written by hand does.
    fn has_heap(&self, library: &Library) -> bool {
        let names = [library.heaps, library.ordered_sets].join(" ");
        let mut last_words = names
            .split_whitespace()
            .filter_map(|it| it.rsplit(['.', ':']).next());
        last_words.any(|word| self.has(&[word]))
            || [&["2", "*"][..], &["*", "2"], &["<", "<", "1"]]
                .iter()
                .any(|it| self.has(it))
    }
}

fn is_operand(text: &str) -> bool {
    text.ends_with(|it: char| it.is_alphanumeric() || ")]_".contains(it))
}

fn is_number(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// The words up to the bracket that closes a call.
fn arguments<'w, 'a>(words: &'w [&'a str]) -> &'w [&'a str] {
    let mut depth = 1;
    let end = words.iter().position(|&word| {
        depth += i32::from(word == "(") - i32::from(word == ")");
        depth == 0
    });
    &words[..end.unwrap_or(words.len())]
}
