//! The page to read before an interview, as Markdown and for the screen.

use std::fmt::Write;

use ratatui::text::{Span, Text};

use super::page::{Page, span};
use super::progress::phrases::percent;
use super::style::{ACCENT, FAINT, PLAIN, STRONG};
use crate::drill::Json;
use crate::practice::{Sheet, SheetBlock, SheetMistake};
use crate::text::count;

pub const TITLE: &str = "Before your interview";
pub const MISTAKES: &str = "Your mistakes";
pub const NOTES: &str = "Your notes";
pub const WEAK: &str = "Your weakest blocks";
pub const NOTHING_YET: &str = "There is nothing here yet. This page fills up as you practise, and as \
you write notes with `etude note`.";
const LONGEST_VALUE: usize = 60;
const MARKDOWN_WIDTH: usize = 96;

pub fn is_empty(sheet: &Sheet) -> bool {
    sheet.mistakes.is_empty() && sheet.notes.is_empty() && sheet.weak.is_empty()
}

/// Such as "Two Sum, in 2 attempts".
pub fn where_made(mistake: &SheetMistake) -> String {
    format!(
        "{}, in {}",
        mistake.title,
        count(mistake.attempts, "attempt")
    )
}

/// The smallest case on one line.
pub fn case(mistake: &SheetMistake) -> Option<String> {
    let write = |value: &_| mistake.notation.write_cut(value, LONGEST_VALUE);
    let args = mistake
        .argument_names
        .iter()
        .zip(mistake.args.as_ref()?.items());
    let args = Vec::from_iter(args.map(|(name, value)| format!("{name} = {}", write(&value))));
    let answer = |label: &str, it: &Option<Json>| {
        it.as_ref().map_or(String::new(), |it| {
            format!("; {label} {}", write(&it.value()))
        })
    };
    let (expected, got) = (
        answer("expected", &mistake.expected),
        answer("you gave", &mistake.got),
    );
    Some(format!("{}{expected}{got}", args.join(", ")))
}

pub fn weakness(block: &SheetBlock) -> String {
    format!("{} recall in a week", percent(block.recall_in_a_week))
}

/// Cases and notes are indented as code, so that nothing in them is taken for markup.
pub fn markdown(sheet: &Sheet) -> String {
    let mut text = format!("# {TITLE}\n\netude, {}\n", sheet.today.format("%-d %B %Y"));
    let as_code = |text: &str| {
        let options = textwrap::Options::new(MARKDOWN_WIDTH);
        textwrap::fill(
            text,
            options.initial_indent("    ").subsequent_indent("    "),
        )
    };
    let mut add = |paragraph: &str| writeln!(text, "\n{paragraph}").unwrap_or_default();
    if is_empty(sheet) {
        add(NOTHING_YET);
    }
    for (index, mistake) in sheet.mistakes.iter().enumerate() {
        if index == 0 {
            add(&format!("## {MISTAKES}"));
        }
        add(&format!(
            "**{}.** {}",
            escaped(&where_made(mistake)),
            mistake.says.trim()
        ));
        case(mistake).inspect(|case| add(&as_code(case)));
    }
    for (index, note) in sheet.notes.iter().enumerate() {
        if index == 0 {
            add(&format!("## {NOTES}"));
        }
        add(&format!("**{}**", escaped(&note.title)));
        add(&as_code(&note.note));
    }
    if !sheet.weak.is_empty() {
        let item = |it: &SheetBlock| {
            format!(
                "- {} (`{}`): {}",
                escaped(&it.title),
                it.drill,
                weakness(it)
            )
        };
        add(&format!("## {WEAK}"));
        add(&Vec::from_iter(sheet.weak.iter().map(item)).join("\n"));
    }
    text
}

pub fn page(sheet: &Sheet, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let indent = || Span::raw("  ");
    if is_empty(sheet) {
        page.prose(NOTHING_YET);
    }
    for (index, mistake) in sheet.mistakes.iter().enumerate() {
        if index == 0 {
            page.heading(MISTAKES);
        }
        page.gap();
        page.item(indent(), &where_made(mistake), STRONG);
        page.item(indent(), &mistake.says, PLAIN);
        page.item(indent(), &case(mistake).unwrap_or_default(), ACCENT);
    }
    for (index, note) in sheet.notes.iter().enumerate() {
        if index == 0 {
            page.heading(NOTES);
        }
        page.gap();
        page.item(indent(), &note.title, STRONG);
        page.item(indent(), &note.note, PLAIN);
    }
    for (index, block) in sheet.weak.iter().enumerate() {
        if index == 0 {
            page.heading(WEAK);
        }
        let title = span(format!("  {}  ", block.title), PLAIN);
        page.line(vec![title, span(weakness(block), FAINT)]);
    }
    page.finish()
}

/// A title may come from the learner's own list or drill.
fn escaped(title: &str) -> String {
    let escape = |letter: char| {
        let backslash = r"\`*_[]<>&".contains(letter).then_some('\\');
        backslash.into_iter().chain([letter])
    };
    title.replace('\n', " ").chars().flat_map(escape).collect()
}
