//! Source code, highlighted, and the edit that makes a known mistake.

use ratatui::style::Style;
use ratatui::text::{Line, Text};
use similar::{ChangeTag, group_diff_ops};
use synoptic::TokOpt;

use super::diff::diff_lines;
use super::page::{Page, span, wrap};
use super::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN};
use crate::catalogue::Drill;
use crate::drill::Mistake;
use crate::lang::Language;

/// Highlighting is slow on far more text than any solution has.
const LONGEST_HIGHLIGHTED: usize = 32 << 10;

/// Long lines go on below, after a `↪`.
pub fn code(source: &str, language: &dyn Language, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for line in highlighted(source, language) {
        add_folded(&mut page, line);
    }
    page.finish()
}

/// One line for each of the source's. The highlighter's rules are compiled on first use.
pub(super) fn highlighted(source: &str, language: &dyn Language) -> Vec<Line<'static>> {
    let safe = |line| span(line, PLAIN).content.into_owned();
    let lines: Vec<String> = source.trim_end().lines().map(safe).collect();
    let mut highlighter = (source.len() <= LONGEST_HIGHLIGHTED)
        .then(|| synoptic::from_extension(language.about().extensions[0], 4))
        .flatten();
    if let Some(highlighter) = &mut highlighter {
        highlighter.run(&lines);
    }
    let styled = |(number, line): (usize, &String)| {
        let tokens = match &highlighter {
            Some(highlighter) => highlighter.line(number, line),
            None => vec![TokOpt::None(line.clone())],
        };
        let spans = tokens.into_iter().map(|token| match token {
            TokOpt::Some(text, kind) => span(text, style_of(&kind)),
            TokOpt::None(text) => span(text, PLAIN),
        });
        spans.collect()
    };
    lines.iter().enumerate().map(styled).collect()
}

/// The mistake's first wrong solution against the model solution in the same language. It gives the
/// solution away, so it is for after the attempt.
pub fn mistake_diff(drill: &Drill, mistake: &Mistake, width: usize) -> Text<'static> {
    let Some((wrong, right)) = drill.example_of(mistake) else {
        return Text::default();
    };
    let place = format!(", in the {} model solution", wrong.language.about().title);
    diff(
        ["- the mistake", "+ its fix", &place],
        &wrong.code,
        right,
        width,
    )
}

/// The learner's code that had a mistake against their code that passed.
pub fn own_fix(mistaken: &str, right: &str, width: usize) -> Text<'static> {
    diff(
        ["- your code with it", "+ your code that passed", ""],
        mistaken,
        right,
        width,
    )
}

fn diff(legend: [&str; 3], mistaken: &str, right: &str, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.wrapped(vec![
        span(legend[0], BAD),
        span(" and ", FAINT),
        span(legend[1], GOOD),
        span(legend[2], FAINT),
    ]);
    let [old, new] = [mistaken, right].map(|code| Vec::from_iter(code.lines()));
    for group in group_diff_ops(diff_lines(&old, &new), 2) {
        let changes = group.iter().flat_map(|op| op.iter_changes(&old, &new));
        let changes: Vec<_> = changes
            .filter(|change| !change.value().trim().is_empty())
            .collect();
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let margin = changes.iter().map(|change| indent(change.value())).min();
        page.gap();
        for change in changes {
            let (sign, style) = sign_of(change.tag());
            let text = change.value()[margin.unwrap_or(0)..].trim_end();
            add_folded(&mut page, span(format!("{sign} {text}"), style).into());
        }
    }
    page.finish()
}

/// In every diff, `-` is what is wrong and `+` is what is wanted.
pub(super) fn sign_of(tag: ChangeTag) -> (char, Style) {
    match tag {
        ChangeTag::Delete => ('-', BAD),
        ChangeTag::Insert => ('+', GOOD),
        ChangeTag::Equal => (' ', FAINT),
    }
}

pub(super) fn add_folded(page: &mut Page, line: Line<'static>) {
    if line.width() <= page.width() {
        return page.line(line);
    }
    let mut pieces = wrap(line.spans, page.width() - 4).into_iter();
    page.lines(pieces.next());
    for piece in pieces {
        page.hang(span("  ↪ ", FAINT), vec![piece]);
    }
}

fn style_of(kind: &str) -> Style {
    match kind {
        "keyword" => NOTICE,
        "string" | "character" => GOOD,
        "digit" | "boolean" => ACCENT,
        "comment" => FAINT,
        _ => PLAIN,
    }
}
