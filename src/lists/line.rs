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

/// The line's rows: one, or several if it is only numbers, links or titles. A heading or a rule has none.
pub fn rows(line: &str, names: &Names) -> Vec<Row> {
    let text = without_bullet(line);
    if let Some(numbers) = only_numbers(text) {
        let row = |number| Row {
            number: Some(number),
            is_leetcode_number: true,
            ..Row::default()
        };
        return numbers.into_iter().map(row).collect();
    }
    if let Some(rows) = only_names(text, names) {
        return rows;
    }
    let heading = text.trim_start_matches('#');
    let is_heading = heading.len() < text.len() && heading.starts_with(' ');
    let mut row = read(if is_heading { heading } else { text }, names);
    let named = row.title.as_ref().and_then(|title| names.by_title(title));
    let is_certain = row.link.is_some()
        || named.is_some_and(|it| !it.is_named_like_a_topic() || it.number == row.number);
    if letters(text).is_empty() || (is_heading || text.ends_with(':')) && !is_certain {
        return Vec::new();
    }
    if named.is_none() && row.link.is_none() && row.number.is_none() {
        row.title = title_after_label(text, names).or(row.title);
    }
    vec![row]
}

/// The rows of a line that holds nothing but several links, or known titles with commas between.
fn only_names(text: &str, names: &Names) -> Option<Vec<Row>> {
    let separator = if text.contains("/problems/") {
        ' '
    } else {
        ','
    };
    let parts = text.split([separator, ';']).filter(|part| !part.is_empty());
    let row = |(index, part): (usize, &str)| {
        let link = Link::first_in(part);
        let title = Some(part).filter(|_| link.is_none());
        let named = title.and_then(|title| names.by_title(title));
        let is_title = named.is_some_and(|it| index == 0 || !it.is_named_like_a_topic());
        (is_title || link.is_some() && !part.contains([',', '\t', '[', '|'])).then(|| Row {
            link,
            title: title.map(str::to_owned),
            ..Row::default()
        })
    };
    let rows: Vec<Row> = parts.enumerate().map(row).collect::<Option<_>>()?;
    (rows.len() > 1).then_some(rows)
}

/// The known title in `Graphs,Clone Graph`, `[Medium] Coin Change` or `Monday: Two Sum`.
fn title_after_label(text: &str, names: &Names) -> Option<String> {
    let mut parts = text.split([',', ';', '\t', '|', ':', ']']).take(4);
    let is_title = |part: &&str| {
        names
            .by_title(part)
            .is_some_and(|it| !it.is_named_like_a_topic())
    };
    parts.find(is_title).map(str::to_owned)
}

/// The numbers in `217`, `1, 15, 200` or, without its count, `3. 217`.
fn only_numbers(text: &str) -> Option<Vec<u32>> {
    let words = without_number_prefix(text).split([' ', ',', ';', '\t']);
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if let [count, ..] = words[..]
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
    let (mut number, mut is_leetcode_number, mut rest) = (None, false, trim_start(&text));
    // In "3. 217. Contains Duplicate", the last number is the problem's.
    while known_title(rest, names).is_none()
        && let Some((found, after)) = leading_number(rest)
    {
        is_leetcode_number = rest.starts_with(['L', 'l']);
        (number, rest) = (Some(found), trim_start(after));
    }
    let (label, notes) = match rest.split_once("](") {
        Some((label, notes)) => (label, notes),
        None => (rest, rest),
    };
    let first_part = &label[..end_of_unknown_title(label)];
    let title = known_title(label, names).unwrap_or(first_part).trim();
    let is_link = title.contains("/problems/") || matches!(title, "http" | "https");
    let is_title = !title.is_empty() && !is_link && tier_of(title).is_none();
    let mut parts = notes.split(['(', ')', '[', ']', ',', ';', '|', '\t', ':', '–', '—']);
    Row {
        link,
        number,
        is_leetcode_number,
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
    let end = cuts(text).chain(text.find("](")).min();
    let first_part = letters(&text[..end.unwrap_or(text.len())]);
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
