//! Matches the lines of a list's file with problems.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};

use super::list::one_line;
use super::names::{Link, letters};
use super::problem::slug_of;
use super::row::Row;
use super::table::Header;
use super::{Entry, Names, Problem, UnmatchedLine, line};

/// These bound the time that a file which is no list at all takes to read.
const MAX_LINES: usize = 20_000;
const MAX_LINE_KIB: usize = 32;
/// A sheet may have a title and a legend above its header, in up to this many lines.
const MAX_LINES_ABOVE_HEADER: usize = 10;
/// How alike, from 0 to 1, a title and that of the problem with its number must be to agree.
const MIN_LIKENESS: f64 = 0.5;

/// Each problem once, in the file's order, and the lines that name none.
pub fn entries(text: &str, names: &Names) -> Result<(Vec<Entry>, Vec<UnmatchedLine>)> {
    let lines = Vec::from_iter(text.lines());
    ensure!(
        lines.len() <= MAX_LINES && lines.iter().all(|it| it.len() <= MAX_LINE_KIB << 10),
        "it has over {MAX_LINES} lines, or one of over {MAX_LINE_KIB} KiB; write one problem to a line"
    );
    let rows = rows(&lines, names);
    let has_leetcode_numbers = has_leetcode_numbers(&rows, names);
    let (mut entries, mut unmatched) = (Vec::<Entry>::new(), Vec::new());
    let mut places = HashMap::new();
    for row in &rows {
        let entry = entry(row, has_leetcode_numbers, names);
        let Some((id, entry)) = entry.and_then(|it| Some((it.problem(names)?.id, it))) else {
            let text = one_line(lines[row.line - 1]);
            let line = row.line;
            unmatched.push(UnmatchedLine { line, text });
            continue;
        };
        match places.entry(id) {
            Vacant(place) => {
                place.insert(entries.len());
                entries.push(entry);
            }
            Occupied(place) => {
                let first = &mut entries[*place.get()];
                if entry.frequency > first.frequency {
                    first.frequency = entry.frequency;
                }
            }
        }
    }
    // A problem that one line gives by its number, another may give by its slug too.
    let with_slug = entries.iter().filter(|entry| entry.slug.is_some());
    let numbers: HashSet<_> = with_slug.map(|entry| entry.number).collect();
    entries.retain(|entry| entry.slug.is_some() || !numbers.contains(&entry.number));
    Ok((entries, unmatched))
}

/// A CSV table runs to the end of the file, and a Markdown table as far as its bars.
fn rows(lines: &[&str], names: &Names) -> Vec<Row> {
    let (mut rows, mut next) = (Vec::new(), 0);
    while let Some(text) = lines.get(next) {
        next += 1;
        let has_bars = |line: &&&str| line.contains('|');
        let is_item = line::without_bullet(text) != text.trim() || text.starts_with("# ");
        let may_be_header = has_bars(&text) || next <= MAX_LINES_ABOVE_HEADER && !is_item;
        if let Some(header) = may_be_header.then(|| Header::of(text)).flatten()
            && (header.has_several_columns() || next == 1)
        {
            let length = match header.separator {
                b'|' => lines[next..].iter().take_while(has_bars).count(),
                _ => lines.len() - next,
            };
            let table = header.rows(&lines[next..next + length].join("\n"), names);
            rows.extend(table.into_iter().map(|row| Row {
                line: next + row.line,
                ..row
            }));
            next += length;
        } else if !is_group(text, lines.get(next).unwrap_or(&""), names) {
            let found = line::rows(text, names).into_iter();
            rows.extend(found.map(|row| Row { line: next, ..row }));
        }
    }
    rows
}

/// Whether the line only heads the problems that are nested under it, as "Binary Search" may.
fn is_group(line: &str, next: &str, names: &Names) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_problem = |row: &Row| row.link.is_some() || named(row, names).is_some();
    let is_topic = |row: &Row| {
        row.link.is_none()
            && row.number.is_none()
            && named(row, names).is_none_or(Problem::is_named_like_a_topic)
    };
    indent(next) > indent(line)
        && line::rows(next, names).iter().any(is_problem)
        && line::rows(line, names).iter().all(is_topic)
        && !line.contains('[')
}

/// The known problem that the row's link or title names.
fn named<'n>(row: &Row, names: &'n Names) -> Option<&'n Problem> {
    match &row.link {
        // The link is exact, while its title may be cut short to that of another problem.
        Some(link @ Link::LeetCode(_)) => names.by_link(link),
        link => (link.as_ref().and_then(|link| names.by_link(link)))
            .or_else(|| names.by_title(row.title.as_ref()?)),
    }
}

/// Whether the numbers beside the titles are LeetCode's, and do not just count the rows.
fn has_leetcode_numbers(rows: &[Row], names: &Names) -> bool {
    let has_name = |row: &&Row| row.title.is_some() || row.link.is_some();
    let numbered = Vec::from_iter((rows.iter().filter(has_name)).filter(|it| it.number.is_some()));
    let votes = numbered.iter().filter_map(|row| {
        let agrees = named(row, names)?.number? == row.number?;
        // Many lists that count their rows start with Two Sum, which is number 1 either way.
        (row.number != Some(1) || !agrees).then_some(if agrees { 1 } else { -1 })
    });
    match votes.sum::<i32>() {
        0 if numbered.is_empty() => true,
        0 => (numbered.iter().zip(1..)).any(|(row, place)| row.number > Some(place)),
        balance => balance > 0,
    }
}

fn entry(row: &Row, has_leetcode_numbers: bool, names: &Names) -> Option<Entry> {
    let number = row
        .number
        .filter(|_| has_leetcode_numbers || row.is_leetcode_number);
    let slug = match &row.link {
        Some(Link::LeetCode(slug)) => Some(slug.clone()),
        _ => (row.title.as_deref()).and_then(slug_of),
    };
    let numbered = number.and_then(|number| names.by_number(number));
    let is_alike = |problem: &&Problem| {
        let mut given = row.title.iter().chain(&slug);
        let likeness = |it| strsim::sorensen_dice(&letters(it), &letters(&problem.title));
        // A title in another script cannot be compared.
        slug.is_none() || given.any(|name| likeness(name) >= MIN_LIKENESS)
    };
    let entry = match named(row, names).or(numbered.filter(is_alike)) {
        Some(problem) => Entry::of(problem),
        None => {
            // A number that belongs to another problem says nothing of this one.
            let number = number.filter(|_| numbered.is_none());
            let is_note = (row.title.as_ref())
                .is_some_and(|title| title.starts_with(char::is_lowercase) && title.contains(' '));
            let is_identified = matches!(row.link, Some(Link::LeetCode(_)))
                || !is_note && (number.is_some() || row.tier.is_some());
            is_identified.then(|| Entry {
                number,
                title: (row.title.as_deref().map(one_line)).filter(|it| Some(it) != slug.as_ref()),
                slug,
                tier: row.tier,
                topic: row.topic.map(str::to_owned),
                frequency: None,
            })?
        }
    };
    Some(Entry {
        frequency: row.frequency,
        ..entry
    })
}
