//! A drill's statement, limits and examples as plain text.

use serde_json::Value;
use textwrap::Options;

use crate::drill::{Kind, Manifest};

/// The title, and what kind of drill it is.
pub fn heading(manifest: &Manifest) -> String {
    let kind = match (manifest.leetcode, manifest.kind) {
        (Some(number), _) => format!("LeetCode {number}"),
        (None, Kind::Block) => "block".to_owned(),
        (None, Kind::Problem) => "problem".to_owned(),
    };
    format!(
        "{} ({kind}, par {} min)",
        manifest.title, manifest.par_minutes
    )
}

/// The statement, the limits and the examples. The title and the target complexity are left out,
/// since they would give a mock interview's problem away.
pub fn statement(manifest: &Manifest, width: usize) -> String {
    let fill = |text: &str, first: &str, rest: &str| {
        let options = Options::new(width)
            .initial_indent(first)
            .subsequent_indent(rest);
        let whole_words = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(text, whole_words.break_words(false))
    };
    let mut parts = vec![fill(manifest.statement.trim(), "", "")];
    if !manifest.limits().is_empty() {
        let limits = manifest
            .limits()
            .into_iter()
            .map(|limit| fill(limit, "  - ", "    "));
        parts.push(format!("Limits\n{}", Vec::from_iter(limits).join("\n")));
    }
    for (example, number) in manifest.examples.iter().zip(1..) {
        let (args, answer) = (example.args.value(), example.answer.value());
        let names = manifest.signature.argument_names();
        let inputs = names.into_iter().zip(args.as_array().into_iter().flatten());
        let mut lines = vec![format!("Example {number}")];
        for (label, value) in inputs
            .map(|(name, value)| (format!("  {name} = "), value))
            .chain([("  answer: ".to_owned(), &answer)])
        {
            let indent = " ".repeat(label.chars().count() + 1);
            lines.push(match grid_rows(value) {
                Some(rows) => format!("{label}[{}]", rows.join(&format!(",\n{indent}"))),
                None => wrap_items(&label, &indent, value, width),
            });
        }
        lines.extend(example.why.iter().map(|why| fill(why, "  ", "  ")));
        parts.push(lines.join("\n"));
    }
    parts.join("\n\n")
}

/// The rows of a value that looks like a grid, to be printed one above the other. Pairs are more
/// likely edges or intervals, and do not count.
fn grid_rows(value: &Value) -> Option<Vec<String>> {
    let rows = value.as_array()?;
    let length = |row: &Value| row.as_str().map(str::len).or(row.as_array().map(Vec::len));
    let columns = length(rows.first()?).filter(|&columns| columns > 2)?;
    let even = rows.iter().all(|row| length(row) == Some(columns));
    (even && rows.len() > 1).then(|| rows.iter().map(json_with_spaces).collect())
}

/// Breaks lines between a list's items only, since a space inside a string is part of the input.
fn wrap_items(label: &str, indent: &str, value: &Value, width: usize) -> String {
    let Some(items) = value.as_array() else {
        return format!("{label}{value}");
    };
    let mut lines = Vec::new();
    let mut line = format!("{label}[");
    for (index, item) in items.iter().map(json_with_spaces).enumerate() {
        if index > 0 && line.chars().count() + item.chars().count() + 3 > width {
            lines.push(std::mem::replace(&mut line, indent.to_owned()) + ",");
        } else if index > 0 {
            line += ", ";
        }
        line += &item;
    }
    lines.push(line + "]");
    lines.join("\n")
}

fn json_with_spaces(value: &Value) -> String {
    match value.as_array() {
        Some(items) => format!(
            "[{}]",
            Vec::from_iter(items.iter().map(json_with_spaces)).join(", ")
        ),
        None => value.to_string(),
    }
}
