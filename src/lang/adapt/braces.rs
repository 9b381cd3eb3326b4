//! The outline of a file in a curly-brace language.

use super::{Definition, Outline};
use crate::lang::scan::{self, Token};

/// The most tokens between a name and the brace that opens its body.
const LONGEST_HEAD: usize = 200;

/// `is_function` says whether the token at an index is the name in a function's definition.
pub fn outline_of_braces<'a>(
    source: &'a str,
    is_function: fn(&[Token], usize) -> bool,
) -> Outline<'a> {
    let tokens = scan::tokens(source);
    let (mut functions, mut classes) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if !token.text.starts_with(char::is_alphabetic) {
            continue;
        }
        let next = tokens.get(at + 1).map_or("", |next| next.text);
        let is_class = at > 0
            && matches!(tokens[at - 1].text, "class" | "struct")
            && matches!(next, "{" | ":" | "<" | "extends" | "implements" | "final");
        if is_class {
            classes.extend(definition(source, &tokens, at));
        } else if is_function(&tokens, at) {
            functions.extend(definition(source, &tokens, at));
        }
    }
    Outline {
        tokens,
        functions,
        classes,
    }
}

/// Whether a name, its parameters and a body follow one another, as in C.
pub fn is_c_function(tokens: &[Token], at: usize) -> bool {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let is_statement = matches!(text(at), "if" | "for" | "while" | "switch" | "catch");
    let is_call = at > 0 && matches!(text(at - 1), "." | "new" | "?" | "=" | "return");
    let head = &tokens[..tokens.len().min(at + LONGEST_HEAD)];
    let after = (text(at + 1) == "(").then(|| closing(head, at + 1));
    let has_body = after.flatten().is_some_and(|end| {
        matches!(
            (text(end + 1), text(end + 2)),
            ("{" | ":" | "const" | "noexcept" | "override" | "throws", _) | ("-", ">")
        )
    });
    has_body && !is_statement && !is_call && text(at) != "function"
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0_usize;
    (open..tokens.len()).find(|&at| {
        match tokens[at].text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
}

fn definition<'a>(source: &str, tokens: &[Token<'a>], name: usize) -> Option<Definition<'a>> {
    let line = source[..tokens[name].offset]
        .rfind('\n')
        .map_or(0, |at| at + 1);
    let before = tokens[..name].iter().rev();
    let before = before.take_while(|it| it.offset >= line && !matches!(it.text, "{" | "}" | ";"));
    let start = before.last().unwrap_or(&tokens[name]).offset;
    let mut head = (name..tokens.len()).take(LONGEST_HEAD);
    let open = head.find(|&at| matches!(tokens[at].text, "{" | ";"))?;
    if tokens[open].text == ";" {
        // An arrow function may have an expression for its body.
        let is_assigned = tokens[name + 1].text == "=";
        return is_assigned.then(|| Definition {
            name: tokens[name].text,
            range: start..tokens[open].offset + 1,
            is_empty: false,
        });
    }
    let is_close = |&at: &usize| tokens[at].text == "}" && tokens[at].depth <= tokens[open].depth;
    // A file that lacks a brace still has this function, and the compiler says what is wrong.
    let close = (open + 1..tokens.len()).find(is_close);
    let end = close.map_or(source.len(), |close| {
        let semicolon = tokens.get(close + 1).filter(|next| next.text == ";");
        semicolon.unwrap_or(&tokens[close]).offset + 1
    });
    let body = &tokens[open + 1..close.unwrap_or(tokens.len())];
    Some(Definition {
        name: tokens[name].text,
        range: start..end,
        is_empty: is_placeholder(body),
    })
}

fn is_placeholder(body: &[Token]) -> bool {
    let words = body.iter().map(|token| token.text);
    let mut words = words.filter(|word| word.starts_with(char::is_alphanumeric));
    match words.next() {
        None | Some("todo" | "unimplemented" | "panic" | "throw") => true,
        Some("return") => body.iter().skip(1).all(|token| token.text == ";"),
        Some(_) => false,
    }
}
