//! Reads a line of free text: a number, a title or a link, perhaps in Markdown and with notes.

use super::Names;
use super::names::{Link, letters};
use super::problem::tier_of;
use super::row::{Row, number_of, without_number_prefix};

/// What may stand between a title and a note.
const SEPARATORS: [&str; 14] = [
    " - ", " -- ", "–", "—", " (", " [", ":", ",", ";", "\t", "|", " #", " //", " http",
];
/// Titles whose first word would be taken for the problem's number.
const TITLES_WITH_A_NUMBER: [&str; 4] = ["132pattern", "24game", "2keyskeyboard", "4keyskeyboard"];
/// A title is looked for only this far into a line, so that a long line takes no longer.
const MAX_CHARS: usize = 300;

/// The line's rows: one, or several if it is only numbers. A heading or a rule has none.
pub fn rows(line: &str, names: &Names) -> Vec<Row> {
    let text = without_bullet(line);
    if let Some(numbers) = only_numbers(text) {
        let row = |number| Row {
            number: Some(number),
            is_only_a_number: true,
            ..Row::default()
        };
        return numbers.into_iter().map(row).collect();
    }
    let heading = text.trim_start_matches('#');
    let is_heading = heading.len() < text.len() && heading.starts_with(' ');
    let row = read(if is_heading { heading } else { text }, names);
    // "Binary Search" is a problem, but as a heading it is a topic.
    let named = row.title.as_ref().and_then(|title| names.by_title(title));
    let is_certain = row.link.is_some()
        || named.is_some_and(|problem| row.number.is_some() && problem.number == row.number);
    if letters(text).is_empty() || (is_heading || text.ends_with(':')) && !is_certain {
        return Vec::new();
    }
    vec![row]
}

/// The numbers in `217`, `1, 15, 200` or, without its count, `3. 217`.
fn only_numbers(text: &str) -> Option<Vec<u32>> {
    let words = without_number_prefix(text).split([' ', ',', ';', '\t']);
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if let [count, _, ..] = words[..]
        && count.strip_suffix(['.', ')']).and_then(number_of).is_some()
    {
        words.remove(0);
    }
    words.into_iter().map(number_of).collect()
}

/// Reads text that starts with a problem's name.
pub fn read(text: &str, names: &Names) -> Row {
    let link = Link::first_in(text);
    let text: String = text.chars().take(MAX_CHARS).collect();
    let text = text.replace(['*', '`', '"'], "").replace("~~", "");
    let (mut number, mut rest) = (None, trim_start(&text));
    // In "3. 217. Contains Duplicate", the last number is the problem's.
    while known_title(rest, names).is_none()
        && let Some((found, after)) = leading_number(rest)
    {
        (number, rest) = (Some(found), trim_start(after));
    }
    let (label, notes) = match rest.split_once("](") {
        Some((label, notes)) => (label, notes),
        None => (rest, rest),
    };
    let first_part = &label[..end_of_unknown_title(label)];
    let title = known_title(label, names).unwrap_or(first_part).trim();
    let is_title = !title.is_empty() && !title.contains("/problems/") && tier_of(title).is_none();
    let mut parts = notes.split(['(', ')', '[', ']', ',', ';', '|', '\t', ':', '–', '—']);
    Row {
        link,
        number,
        title: is_title.then(|| title.to_owned()),
        tier: parts.find_map(|part| part.split(" - ").find_map(tier_of)),
        ..Row::default()
    }
}

/// The line without its indentation, its bullet and its checkbox.
pub fn without_bullet(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '\t', '-', '*', '+', '>', '•', '☐', '☑', '✓', '✅']);
    let is_box = |mark: &&str| text.starts_with(mark) && !text[mark.len()..].starts_with('(');
    let checkbox = ["[ ]", "[x]", "[X]", "[]"].into_iter().find(is_box);
    text[checkbox.map_or(0, str::len)..].trim()
}

fn trim_start(text: &str) -> &str {
    let text = without_bullet(text.trim_start_matches([' ', '\t', '|']));
    text.trim_start_matches(['[', '('])
}

/// The longest start of the text that is a known title and is followed by a note or by nothing.
fn known_title<'t>(text: &'t str, names: &Names) -> Option<&'t str> {
    let before_tier = text
        .rsplit_once(' ')
        .filter(|(_, it)| tier_of(it).is_some());
    let ends = cuts(text).chain(before_tier.map(|(title, _)| title.len()));
    let ends = ends.chain(text.find("](")).chain([text.len()]);
    let end = ends.filter(|&end| names.by_title(&text[..end]).is_some());
    Some(&text[..end.max()?])
}

/// Some titles go on after a numeral and a dash, as "Two Sum IV - Input is a BST" does.
fn end_of_unknown_title(text: &str) -> usize {
    let is_in_title = |at: usize| {
        let numeral = text[..at].rsplit(' ').next().unwrap_or_default();
        let rest = text[at..].strip_prefix(" - ").unwrap_or_default();
        matches!(numeral, "II" | "III" | "IV")
            && ["Input ", "Data ", "Duplicates "]
                .iter()
                .any(|word| rest.starts_with(word))
    };
    cuts(text)
        .filter(|&at| !is_in_title(at))
        .min()
        .unwrap_or(text.len())
}

fn cuts(text: &str) -> impl Iterator<Item = usize> {
    let found = SEPARATORS.iter().flat_map(|mark| text.match_indices(mark));
    found.map(|(at, _)| at)
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let text = without_number_prefix(text);
    let first_part = letters(
        &text[..cuts(text)
            .chain(text.find("]("))
            .min()
            .unwrap_or(text.len())],
    );
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_date = (after.strip_prefix(['-', '/'])).is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains(char::is_alphabetic)
    });
    // Without a dot after it, a year is more likely than a problem's number.
    let is_year = (2020..2040).any(|year| text.starts_with(&format!("{year} ")));
    if is_date
        || is_year
        || after.starts_with(char::is_alphabetic)
        || TITLES_WITH_A_NUMBER.contains(&&*first_part)
    {
        return None;
    }
    let number = number_of(&text[..text.len() - after.len()])?;
    let marks = [' ', '.', ')', ']', ':', ',', ';', '-', '–', '—', '_'];
    Some((number, after.trim_start_matches(marks)))
}
