//! Splits Python, of either version, into statements, and finds its definitions.

use std::ops::Range;

use crate::lang::adapt::{Definition, Outline};
use crate::lang::scan::Token;

const TAB_WIDTH: usize = 8;

/// One logical line. A string is one token, and a token's `depth` counts all open brackets.
pub struct Statement<'a> {
    pub indent: usize,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Statement<'a> {
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn range(&self) -> Range<usize> {
        let last = self.tokens[self.tokens.len() - 1];
        self.tokens[0].offset..last.offset + last.text.len()
    }
}

pub fn statements(source: &str) -> Vec<Statement<'_>> {
    let (mut statements, mut is_open) = (Vec::<Statement>::new(), false);
    let (mut offset, mut depth) = (0, 0_usize);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let text = &rest[..token_length(rest, first)];
        // A bracket that was never closed must not hide the definitions after it.
        if matches!(text, "def" | "class") && depth > 0 {
            (depth, is_open) = (0, false);
        }
        is_open &= first != '\n' || depth > 0;
        if !first.is_whitespace() && !matches!(first, '#' | '\\') {
            if !is_open {
                let line = source[..offset].rsplit('\n').next().unwrap_or_default();
                let (indent, tokens) = (width(line), Vec::new());
                statements.push(Statement { indent, tokens });
                is_open = true;
            }
            depth = depth.saturating_sub(usize::from(matches!(first, ')' | ']' | '}')));
            let last = statements.len() - 1;
            statements[last].tokens.push(Token {
                text,
                depth,
                offset,
            });
            depth += usize::from(matches!(first, '(' | '[' | '{'));
        }
        offset += text.len();
    }
    statements
}

/// The statement at this index, with those that are indented under it.
pub fn block<'s, 'a>(statements: &'s [Statement<'a>], at: usize) -> &'s [Statement<'a>] {
    let below = statements[at + 1..].iter();
    let length = below.take_while(|it| it.indent > statements[at].indent);
    &statements[at..=at + length.count()]
}

pub fn range_of(block: &[Statement]) -> Range<usize> {
    block[0].range().start..block[block.len() - 1].range().end
}

pub fn outline(source: &str) -> Outline<'_> {
    let statements = statements(source);
    let definitions = |keyword: &str| {
        let heads = (0..statements.len()).filter(|&at| statements[at].word(0) == keyword);
        let blocks = heads.map(|at| block(&statements, at));
        Vec::from_iter(blocks.map(|block| Definition {
            name: block[0].word(1),
            range: range_of(block),
            is_empty: is_placeholder(block),
        }))
    };
    Outline {
        functions: definitions("def"),
        classes: definitions("class"),
        tokens: statements.iter().flat_map(|it| it.tokens.clone()).collect(),
    }
}

/// The columns that indentation takes.
pub fn width(indentation: &str) -> usize {
    indentation.chars().fold(0, |column, space| match space {
        '\t' => (column / TAB_WIDTH + 1) * TAB_WIDTH,
        _ => column + 1,
    })
}

fn is_placeholder(block: &[Statement]) -> bool {
    let does_nothing = |tokens: &[Token]| match tokens {
        [] => true,
        [only] => matches!(only.text, "pass" | "return") || only.text.starts_with(['"', '\'']),
        [first, second, ..] => first.text == "." || second.text == "NotImplementedError",
    };
    let head = &block[0].tokens;
    let colon = head.iter().position(|it| it.text == ":" && it.depth == 0);
    does_nothing(&head[colon.map_or(head.len(), |at| at + 1)..])
        && block[1..].iter().all(|it| does_nothing(&it.tokens))
}

fn token_length(rest: &str, first: char) -> usize {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    match first {
        '#' => rest.find('\n').unwrap_or(rest.len()),
        '\\' if rest.starts_with("\\\n") => 2,
        '"' | '\'' => string_length(rest),
        '/' if rest.starts_with("//") => 2,
        _ if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
        _ => first.len_utf8(),
    }
}

fn string_length(rest: &str) -> usize {
    let is_triple = rest.starts_with("'''") || rest.starts_with("\"\"\"");
    let quote = &rest.as_bytes()[..if is_triple { 3 } else { 1 }];
    let (bytes, mut at) = (rest.as_bytes(), quote.len());
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' if !is_triple => return at,
            _ if bytes[at..].starts_with(quote) => return at + quote.len(),
            _ => at += 1,
        }
    }
    rest.len()
}
