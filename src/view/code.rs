//! Source code, highlighted, and the edit that makes a known mistake.

use ratatui::style::Style;
use ratatui::text::{Line, Text};
use similar::ChangeTag;
use synoptic::TokOpt;

use super::diff::diff_lines;
use super::page::{Page, span, wrap};
use super::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN};
use crate::catalogue::Drill;
use crate::drill::Mistake;
use crate::lang::{Language, Python};

/// Highlighting is slow on far more text than any solution has.
const LONGEST_HIGHLIGHTED: usize = 32 << 10;

/// Long lines go on below, after a `↪`. The highlighter's rules are compiled on first use.
pub fn code(source: &str, language: &dyn Language, width: usize) -> Text<'static> {
    let safe = |line| span(line, PLAIN).content.into_owned();
    let lines: Vec<String> = source.trim_end().lines().map(safe).collect();
    let mut highlighter = (source.len() <= LONGEST_HIGHLIGHTED)
        .then(|| synoptic::from_extension(language.about().extensions[0], 4))
        .flatten();
    if let Some(highlighter) = &mut highlighter {
        highlighter.run(&lines);
    }
    let mut page = Page::new(width);
    for (number, line) in lines.iter().enumerate() {
        let tokens = match &highlighter {
            Some(highlighter) => highlighter.line(number, line),
            None => vec![TokOpt::None(line.clone())],
        };
        let spans = tokens.into_iter().map(|token| match token {
            TokOpt::Some(text, kind) => span(text, style_of(&kind)),
            TokOpt::None(text) => span(text, PLAIN),
        });
        add_folded(&mut page, spans.collect());
    }
    page.finish()
}

/// The mistake as an edit of a model solution: the reference for one who wrote in its language, and
/// otherwise Python's if it can be. It is for after the attempt, and empty for a slow mistake.
pub fn mistake_diff(
    drill: &Drill,
    mistake: &Mistake,
    written_in: Option<&dyn Language>,
    width: usize,
) -> Text<'static> {
    let (language, reference) = drill.reference_source();
    let reads_it = written_in.is_some_and(|it| it.about().name == language.about().name);
    let python = drill.solution(&Python).unwrap_or_default();
    let (language, right, mistaken) = match mistake.apply_in_python(python) {
        Some(mistaken) if !reads_it => (&Python as &dyn Language, python, mistaken),
        _ => (language, reference, mistake.apply(0, reference)),
    };
    let mistaken = mistaken.unwrap_or_default();
    let mut page = Page::new(width);
    if mistaken.is_empty() || mistaken == right {
        return page.finish();
    }
    let legend = format!(", in the {} model solution", language.about().title);
    page.wrapped(vec![
        span("- the mistake", BAD),
        span(" and ", FAINT),
        span("+ its mend", GOOD),
        span(legend, FAINT),
    ]);
    let diff = diff_lines(&mistaken, right);
    for group in diff.grouped_ops(2) {
        let changes = group.iter().flat_map(|op| diff.iter_changes(op));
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
