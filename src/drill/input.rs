//! Reads a case's arguments as people type and paste them.

use anyhow::{Context, Result, bail, ensure};
use regex::{Captures, Regex};
use serde_json::{Deserializer, Value};

use super::{Json, Signature};

/// Text in quotes of any kind, or a word that some language has for one of JSON's.
const LITERAL: &str = r#"(?x)
    "(?:[^"\\]|\\.)*"
    | '(?<single>(?:[^'\\]|\\.)*)'
    | “(?<curly>[^”]*)”
    | \b(?<word>True|False|None|NULL|nullptr|nil)\b"#;
/// What may stand before a value: separators, LeetCode's heading and the argument's name.
const LEAD: &str = r"^[\s,;]*(?:Input\b:?\s*)?(?:(?<name>\w+)\s*=\s*)?";

/// Reads values with commas, spaces or line breaks between them, each with or without `name =`.
/// It does not check their types.
pub fn parse_input(signature: &Signature, typed: &str) -> Result<Json> {
    let (text, lead) = (as_json(typed)?, Regex::new(LEAD)?);
    let names = signature.argument_names();
    let mut given = Vec::new();
    let mut rest = text.as_str();
    while let Some(before) = lead.captures(rest) {
        let name = before.name("name").map(|name| name.as_str());
        rest = &rest[before[0].len()..];
        if rest.is_empty() && name.is_none() {
            break;
        }
        let mut values = Deserializer::from_str(rest).into_iter::<Value>();
        let value = values.next().and_then(Result::ok).with_context(|| {
            let form = Vec::from_iter(names.iter().map(|name| format!("{name} = …"))).join(", ");
            format!(
                "`{rest:.60}` is not JSON; write `{form}` with lists in brackets and text in double \
                 quotes, and quote the whole of it for a shell"
            )
        })?;
        given.push((name, value));
        rest = &rest[values.byte_offset()..];
    }
    Ok(Json::of(&in_order(given, &names)?))
}

/// Puts named values in their places, and the others in the places that are left.
fn in_order(given: Vec<(Option<&str>, Value)>, names: &[&str]) -> Result<Vec<Value>> {
    let mut places = vec![None; names.len()];
    let mut unnamed = Vec::new();
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    for (name, value) in given {
        let Some(name) = name else {
            unnamed.push(value);
            continue;
        };
        let Some(at) = names.iter().position(|known| plain(known) == plain(name)) else {
            bail!("there is no argument `{name}`; use {}", names.join(", "));
        };
        let is_first = places[at].replace(value).is_none();
        ensure!(is_first, "`{name}` is given twice; leave one out");
    }
    let mut unnamed = unnamed.into_iter();
    let placed = places.into_iter();
    let mut values = Vec::from_iter(placed.filter_map(|it| it.or_else(|| unnamed.next())));
    values.extend(unnamed);
    Ok(values)
}

/// Rewrites what etude itself shows in other languages' notations, so that it can be pasted back.
fn as_json(typed: &str) -> Result<String> {
    let rewrite = |found: &Captures| {
        if let Some(text) = found.name("single") {
            let text = text.as_str().replace("\\'", "'").replace("\\\"", "\"");
            return format!("\"{}\"", text.replace('"', "\\\""));
        }
        if let Some(text) = found.name("curly") {
            return format!("\"{}\"", text.as_str());
        }
        match found.name("word").map(|word| word.as_str()) {
            Some(word @ ("True" | "False")) => word.to_lowercase(),
            Some(_) => "null".to_owned(),
            None => found[0].to_owned(),
        }
    };
    Ok(Regex::new(LITERAL)?
        .replace_all(typed, rewrite)
        .into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::parse_input;
    use crate::fuzz::{damaged, seeded};

    fn parse(typed: &str) -> Result<String, String> {
        let signature = "f(wordList: string[], k: int) -> int".parse().unwrap();
        let parsed = parse_input(&signature, typed);
        parsed.map(|it| it.to_string()).map_err(|it| it.to_string())
    }

    #[test]
    fn every_usual_form_gives_the_same_case() {
        for typed in [
            r#"wordList = ["a, k = 1","None"], k = -3"#,
            r#"Input: wordList = ["a, k = 1", "None"], k = -3"#,
            r#"["a, k = 1","None"], -3"#,
            "[\"a, k = 1\",\"None\"]\r\n-3\r\n",
            "wordList =\n[\"a, k = 1\",\n \"None\"]\nk =\n-3",
            "k=-3 word_list=['a, k = 1', 'None']",
            "wordList\u{a0}= [“a, k = 1”,“None”], k = -3",
        ] {
            assert_eq!(
                parse(typed).unwrap(),
                r#"[["a, k = 1","None"],-3]"#,
                "{typed}"
            );
        }
        assert_eq!(
            parse(r#"[None, nil, True], 'it\'s "so"'"#).unwrap(),
            r#"[[null,null,true],"it's \"so\""]"#
        );
    }

    #[test]
    fn an_error_says_what_to_write() {
        for (typed, says) in [
            ("[a, b], 1", "write `wordList = …, k = …`"),
            ("words = [], k = 1", "use wordList, k"),
            ("k = 1, k = 2", "`k` is given twice"),
            ("k =", "is not JSON"),
        ] {
            assert!(parse(typed).unwrap_err().contains(says), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn whatever_is_read_reads_the_same_again(typed in damaged(&["k = 1, ['é', “b”, None]"])) {
            if let Ok(case) = parse(&typed) {
                prop_assert_eq!(parse(&case[1..case.len() - 1]), Ok(case));
            }
        }
    }
}
