//! Edits to source code that move none of its lines.

use std::ops::Range;

use regex::Regex;

use super::Outline;

/// An edit that overlaps an earlier one is dropped.
pub fn replace(source: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut copied) = (String::new(), 0);
    for (range, text) in edits {
        if range.start >= copied {
            edited += &source[copied..range.start];
            edited += &text;
            copied = range.end;
        }
    }
    edited + &source[copied..]
}

/// Leaves only the line ends of these parts.
pub fn blank(source: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let line_ends = |range: Range<usize>| (range.clone(), source[range].matches('\n').collect());
    replace(source, ranges.into_iter().map(line_ends))
}

pub fn blank_matches(source: &str, pattern: &Regex) -> String {
    blank(source, pattern.find_iter(source).map(|found| found.range()))
}

/// A `main` never runs, and often needs helpers from other files.
pub fn without_main(source: &str, outline: &Outline) -> String {
    let mains = outline.functions.iter().filter(|it| it.name == "main");
    blank(source, mains.map(|main| main.range.clone()))
}
