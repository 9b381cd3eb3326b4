//! Reads a list that has named columns: CSV with any usual separator, or a Markdown table.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::names::{Link, letters};
use super::problem::tier_of;
use super::row::{Row, number_of};
use super::{Names, line};

/// LeetCode's tags with etude's topics. The first that a problem has is its topic.
const TOPICS: [(&str, &str); 20] = [
    ("database", "sql"),
    ("shell", "shell"),
    ("design", "design"),
    ("linked list", "lists"),
    ("backtracking", "backtracking"),
    ("dynamic programming", "dp"),
    ("tree", "trees"),
    ("trie", "trees"),
    ("graph", "graphs"),
    ("first search", "search"),
    ("heap", "heaps"),
    ("stack", "stacks"),
    ("binary search", "bisection"),
    ("sliding window", "pointers"),
    ("two pointers", "pointers"),
    ("greedy", "greedy"),
    ("bit manipulation", "bits"),
    ("math", "math"),
    ("string", "strings"),
    ("array", "arrays"),
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    Title,
    Link,
    Tier,
    Frequency,
    Topics,
}

pub struct Header {
    pub separator: u8,
    columns: Vec<Option<Column>>,
}

impl Header {
    /// The header that this line is, if it names a column that could identify a problem.
    pub fn of(line: &str) -> Option<Self> {
        let with = |separator| {
            let cells = records(line, separator, true).next().unwrap_or_default();
            let columns = cells.iter().map(column_named).collect();
            Self { separator, columns }
        };
        let headers = b"|;\t,".map(with).into_iter();
        let header = headers.max_by_key(|it| it.columns.iter().flatten().count())?;
        let identifies = |it: &Column| matches!(it, Column::Number | Column::Title | Column::Link);
        let is_header = header.columns.iter().flatten().any(identifies);
        is_header.then_some(header)
    }

    pub fn has_several_columns(&self) -> bool {
        self.columns.len() > 1
    }

    /// The rows of the text under the header, with their lines counted from the text's start.
    pub fn rows(&self, text: &str, names: &Names) -> Vec<Row> {
        // A quote that is never closed would make the rest of the file one cell.
        let last = records(&format!("{text}\nend"), self.separator, true).last();
        let quoting = self.separator != b'|' && last.is_some_and(|cells| cells == vec!["end"]);
        let rows = records(text, self.separator, quoting).filter_map(|cells| {
            let is_blank = cells.iter().all(|cell| letters(cell).is_empty());
            let position = cells.position().filter(|_| !is_blank)?;
            // The reader counts the empty lines before a record as its start.
            let rest = text.bytes().skip(position.byte() as usize);
            let empty_lines = rest.take_while(|&byte| byte == b'\n').count();
            Some(Row {
                line: position.line() as usize + empty_lines,
                ..self.row(&cells, names)
            })
        });
        rows.collect()
    }

    fn row(&self, cells: &StringRecord, names: &Names) -> Row {
        let of = |wanted| {
            let named = self.columns.iter().zip(cells);
            named.filter_map(move |(column, cell)| (*column == Some(wanted)).then_some(cell))
        };
        let title = of(Column::Title).next().unwrap_or_default();
        let mut row = line::read(title, names);
        // A cell has no note in it, so an unknown title keeps its commas and dashes.
        if let Some(start) = row.title.as_ref().filter(|it| names.by_title(it).is_none())
            && let Some(at) = title.find(start.as_str()).filter(|_| row.link.is_none())
            && row.tier.is_none()
        {
            row.title = Some(title[at..].to_owned());
        }
        let tags = of(Column::Topics).collect::<String>().to_lowercase();
        let topic = TOPICS.iter().find(|(tag, _)| tags.contains(tag));
        // Only a row with no title is named by a link in another column, which may be a note.
        let mut others = cells.iter().filter(|_| row.title.is_none());
        Row {
            link: (of(Column::Link).find_map(Link::first_in))
                .or(row.link)
                .or_else(|| others.find_map(Link::first_in)),
            number: row.number.or(of(Column::Number).find_map(number_of)),
            tier: of(Column::Tier).find_map(tier_of).or(row.tier),
            topic: topic.map(|(_, topic)| *topic),
            frequency: of(Column::Frequency).find_map(frequency_of),
            ..row
        }
    }
}

fn records(text: &str, separator: u8, quoting: bool) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All);
    builder.delimiter(separator).quoting(quoting);
    // Rows of any length, from valid UTF-8 in memory, give no error.
    (builder.from_reader(text.as_bytes()).into_records()).flatten()
}

fn column_named(cell: &str) -> Option<Column> {
    let whole = letters(&cell.replace('#', "number"));
    let prefixes = ["leetcode", "lc", "question", "problem", "frontend"];
    let name = (prefixes.iter()).fold(&*whole, |name, it| name.strip_prefix(it).unwrap_or(name));
    Some(match name {
        "id" | "number" | "no" | "num" => Column::Number,
        "title" | "name" | "slug" | "titleslug" => Column::Title,
        "" | "s" if name != whole => Column::Title,
        "link" | "links" | "url" => Column::Link,
        "difficulty" | "level" | "tier" => Column::Tier,
        "frequency" | "freq" | "count" | "occurrences" | "timesasked" => Column::Frequency,
        "topics" | "topic" | "tags" | "category" | "pattern" => Column::Topics,
        _ => return None,
    })
}

/// The number in `62.5%`, `0.031` or `62,5`.
fn frequency_of(cell: &str) -> Option<f32> {
    let number = cell.trim_end_matches(['%', ' ']).replace(',', ".");
    (number.parse().ok()).filter(|number: &f32| number.is_finite() && *number >= 0.0)
}
