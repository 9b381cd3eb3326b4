//! Past attempts and drafts, their code, and the diff between two.

use ratatui::text::{Line, Span, Text};

use super::phrases::remarks;
use crate::lang;
use crate::record::{Draft, Moment};
use crate::schedule::NumberedAttempt;
use crate::text::count;
use crate::view::attempt::rating_label;
use crate::view::code::{add_folded, code};
use crate::view::page::{Page, cut, padded, span};
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, PLAIN};
use crate::view::words::clock;

/// Remarks go on a line of their own where they would have less room than this.
const LEAST_ROOM: usize = 8;
const WIDEST_LANGUAGE: usize = 10;

/// `with_drill` adds a column for the drill. `footer` is prose to end on.
pub fn attempt_list(
    attempts: &[&NumberedAttempt],
    with_drill: bool,
    footer: &str,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    let newest = attempts.first().map_or(0, |numbered| numbered.number);
    let digits = newest.to_string().len();
    let languages = attempts
        .iter()
        .flat_map(|it| &it.rated_attempt.attempt.language);
    let column = languages
        .map(String::len)
        .max()
        .unwrap_or(0)
        .min(WIDEST_LANGUAGE);
    let label = |numbered: &NumberedAttempt| {
        let rated = numbered.rated_attempt.rated;
        rating_label(rated.rating, rated.result)
    };
    let labels = attempts.iter().map(|numbered| label(numbered).0.len());
    let rating_column = labels.fold("again".len(), usize::max);
    for numbered in attempts {
        let (attempt, (label, style)) = (numbered.rated_attempt.attempt, label(numbered));
        let style = if numbered.undone { FAINT } else { style };
        let time = attempt.seconds.map(clock).unwrap_or_default();
        let language = attempt.language.as_deref().unwrap_or_default();
        let mut row = Line::from(vec![
            span(format!("{:>digits$}  ", numbered.number), ACCENT),
            when(attempt.finished_at),
            span(padded(label, rating_column), style),
            span(format!(" {time:>5}  "), PLAIN),
            span(padded(language, column) + "  ", FAINT),
        ]);
        if with_drill {
            let room = page.width().saturating_sub(row.width());
            row.extend(cut(
                span(&attempt.drill, PLAIN).into(),
                room.max(LEAST_ROOM),
            ));
            row.push_span("  ");
        }
        let remarks = remarks(numbered);
        let beside = span(&remarks, FAINT);
        if row.width() + beside.width() <= page.width() {
            row.push_span(beside);
            page.line(row);
        } else {
            row.spans.pop_if(|last| last.content.trim().is_empty());
            page.line(row);
            page.item(Span::raw(" ".repeat(digits + 4)), &remarks, FAINT);
        }
    }
    page.gap();
    page.prose(footer);
    page.finish()
}

pub fn draft_list(drafts: &[&Draft], footer: &str, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let digits = drafts.first().map_or(0, |newest| newest.name.len());
    for draft in drafts {
        let lines = count(draft.code.lines().count(), "line");
        page.line(vec![
            span(format!("{:>digits$}  ", draft.name), ACCENT),
            when(draft.saved_at),
            span(
                format!("{lines:>9}  {:WIDEST_LANGUAGE$} ", draft.language),
                FAINT,
            ),
            span(&draft.drill, PLAIN),
        ]);
    }
    page.gap();
    page.prose(footer);
    page.finish()
}

/// An import may name any language, or none.
pub fn past_code(title: &str, source: &str, language: Option<&str>, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.title(title);
    page.gap();
    match language.and_then(|name| lang::find(name).ok()) {
        Some(language) => page.lines(code(source, language, width).lines),
        None => {
            for line in source.lines() {
                add_folded(&mut page, span(line, PLAIN).into());
            }
        }
    }
    page.finish()
}

/// Colours a unified diff.
pub fn code_diff(unified: &str, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for line in unified.lines() {
        let style = match line.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            Some('@') => ACCENT,
            _ => PLAIN,
        };
        add_folded(&mut page, span(line, style).into());
    }
    page.finish()
}

fn when(moment: Moment) -> Span<'static> {
    span(moment.format("%Y-%m-%d %H:%M  ").to_string(), PLAIN)
}
