//! The functions and classes that a file defines, in any language.

use std::ops::Range;

use heck::ToSnakeCase;

use crate::lang::scan::Token;

pub struct Outline<'a> {
    /// The code, without its comments.
    pub tokens: Vec<Token<'a>>,
    /// In the order of the file, nested ones too.
    pub functions: Vec<Definition<'a>>,
    pub classes: Vec<Definition<'a>>,
}

pub struct Definition<'a> {
    pub name: &'a str,
    /// In bytes, with its head and its body.
    pub range: Range<usize>,
    /// Its body is still that of a stub.
    pub is_empty: bool,
}

/// What `twoSum`, `two_sum`, `TwoSum` and `Two Sum` have in common.
pub fn plain_name(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

impl Definition<'_> {
    /// Whether it is a `main` or a test. `shortestPath` is neither.
    pub fn is_driver(&self) -> bool {
        let words = self.name.to_snake_case();
        let is_test = |word: &str| word.starts_with("test");
        words == "main" || words.split('_').any(is_test)
    }

    pub fn contains(&self, other: &Definition) -> bool {
        self.range.start <= other.range.start && other.range.end <= self.range.end
    }
}

impl<'a> Outline<'a> {
    /// The definitions of a function, however it is spelt. Without classes, a method has its
    /// class's name in front.
    pub fn named(
        &self,
        class: &str,
        function: &str,
    ) -> impl DoubleEndedIterator<Item = &Definition<'a>> + use<'_, 'a> {
        let names = [
            plain_name(function),
            plain_name(&[class, function].concat()),
        ];
        let functions = self.functions.iter();
        functions.filter(move |it| names.contains(&plain_name(it.name)))
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.text == word)
    }

    pub fn defines_class(&self, name: &str) -> bool {
        self.classes.iter().any(|class| class.name == name)
    }

    /// Whether another function uses it, apart from a `main`, a test or one of its own helpers.
    pub fn is_helper(&self, function: &Definition) -> bool {
        self.functions.iter().any(|other| {
            let is_own = function.contains(other) || self.uses(function, other.name);
            !other.is_driver() && !is_own && self.uses(other, function.name)
        })
    }

    /// Whether the name occurs within the definition.
    pub fn uses(&self, user: &Definition, name: &str) -> bool {
        let Range { start, end } = user.range;
        let inside = &self.tokens[self.tokens.partition_point(|it| it.offset < start)..];
        let mut inside = inside.iter().take_while(|it| it.offset < end);
        inside.any(|token| token.text == name)
    }

    pub fn renaming(
        &self,
        old: &str,
        new: &str,
    ) -> impl Iterator<Item = (Range<usize>, String)> + use<> {
        let found = self.tokens.iter().filter(|token| token.text == old);
        let edits = found.map(|token| (token.offset..token.offset + old.len(), new.to_owned()));
        Vec::from_iter(edits).into_iter()
    }

    /// The innermost class around the function, or else the function itself.
    pub(super) fn owner<'s>(&'s self, function: &'s Definition<'a>) -> &'s Definition<'a> {
        let around = self.classes.iter().rfind(|class| class.contains(function));
        around.unwrap_or(function)
    }

    pub(super) fn is_class(&self, definition: &Definition) -> bool {
        self.classes.iter().any(|it| std::ptr::eq(it, definition))
    }
}
