//! Just enough of a lexer to see what a file in a curly-brace language declares.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    /// A word, a number or one punctuation mark.
    pub text: &'a str,
    /// How many braces are open around it.
    pub depth: usize,
    pub offset: usize,
}

/// Leaves out spaces, comments, strings and characters.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut depth, mut offset) = (Vec::new(), 0_usize, 0);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        if let Some(len) = skippable(rest) {
            offset += len;
            continue;
        }
        let word = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
        let text = &rest[..word.max(first.len_utf8())];
        depth = depth.saturating_sub(usize::from(first == '}'));
        if !first.is_whitespace() {
            tokens.push(Token {
                text,
                depth,
                offset,
            });
        }
        depth += usize::from(first == '{');
        offset += text.len();
    }
    tokens
}

/// Every place where these words follow one another, as the first of them.
pub fn find<'t, 'a>(tokens: &'t [Token<'a>], words: &'t [&str]) -> impl Iterator<Item = Token<'a>> {
    let windows = tokens.windows(words.len());
    windows
        .filter(|window| {
            window
                .iter()
                .map(|token| token.text)
                .eq(words.iter().copied())
        })
        .map(|window| window[0])
}

/// The length of the comment or literal that `rest` starts with.
fn skippable(rest: &str) -> Option<usize> {
    let through = |start: usize, end: &str| {
        rest[start..]
            .find(end)
            .map_or(rest.len(), |at| start + at + end.len())
    };
    match rest.as_bytes() {
        [b'/', b'/', ..] => Some(through(2, "\n")),
        [b'/', b'*', ..] => Some(through(2, "*/")),
        [b'`', ..] => Some(through(1, "`")),
        [b'"', body @ ..] => {
            let mut escaped = false;
            let closes = |&byte: &u8| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            Some(body.iter().position(closes).map_or(rest.len(), |at| at + 2))
        }
        [b'\'', b'\\', 0..=127, ..] => Some(through(3, "'")),
        // Any other quote starts a Rust lifetime, or parts the digits of a C++ number.
        [b'\'', _, b'\'', ..] => Some(3),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{find, tokens};
    use crate::fuzz::{damaged, seeded};

    const SOURCE: &str = r#"/* fn f { */ fn g<'a>() { "\"{"; '{'; '\''; fn f() {} } // fn f"#;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_token_of_damaged_code_is_where_it_says(source in damaged(&[SOURCE])) {
            for token in tokens(&source) {
                prop_assert!(source[token.offset..].starts_with(token.text));
            }
        }
    }

    #[test]
    fn comments_and_literals_hide_words_and_braces() {
        let tokens = tokens(SOURCE);
        let depths = |words: &[&str]| {
            find(&tokens, words)
                .map(|token| token.depth)
                .collect::<Vec<_>>()
        };
        assert_eq!(depths(&["fn", "f"]), [1]);
        assert_eq!(depths(&["fn", "g"]), [0]);
    }
}
