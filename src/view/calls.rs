//! A case of a drill that is a class: the calls of its methods, and what each returns.

use ratatui::text::Line;
use serde_json::Value;

use super::page::{Page, cut, padded, span};
use super::style::{BAD, FAINT, GOOD, PLAIN};
use super::value::ValueFormatter;
use crate::judge::matches;

const MAX_CALLS: usize = 16;

/// The calls up to the first wrong one, which is marked.
pub fn calls(
    page: &mut Page,
    formatter: &mut ValueFormatter,
    args: &Value,
    expected: &Value,
    got: Option<&Value>,
) {
    let count = args[0].as_array().map_or(0, Vec::len);
    let wrong = got.and_then(|got| (0..count).find(|&at| !matches(&expected[at], &got[at])));
    let end = wrong.map_or(count.min(MAX_CALLS), |at| at + 1);
    let start = end.saturating_sub(MAX_CALLS - 1).max(1);
    let (max_width, notation) = (page.width() / 2, formatter.notation);
    let call = |at: usize| {
        let list = notation.write(&args[1][at], None, max_width);
        let list = list.strip_prefix('[').unwrap_or(&list);
        let name = args[0][at].as_str().unwrap_or_default();
        let text = format!("{name}({})", list.strip_suffix(']').unwrap_or(list));
        cut(span(text, PLAIN).into(), max_width).to_string()
    };
    let shown: Vec<_> = [0]
        .into_iter()
        .chain(start..end)
        .map(|at| (at, call(at)))
        .collect();
    let widths = shown.iter().map(|(_, text)| span(text, PLAIN).width());
    let column = widths.max().unwrap_or(0);
    for (at, text) in shown {
        let is_wrong = wrong == Some(at);
        let mut line = Line::from(match is_wrong {
            true => span(format!("✗ {}", padded(&text, column)), BAD),
            false => span(format!("  {}", padded(&text, column)), PLAIN),
        });
        if !expected[at].is_null() && !is_wrong {
            line.push_span(span("  → ", FAINT));
            line.push_span(span(notation.write(&expected[at], None, max_width), PLAIN));
        }
        formatter.was_truncated |= text.ends_with('…') || line.width() > page.width();
        page.line(line);
        if at == 0 && start > 1 {
            formatter.was_truncated = true;
            page.line(span(format!("  … {} more", start - 1), FAINT));
        }
    }
    match wrong.zip(got) {
        Some((at, got)) => {
            page.hang(
                span("  expected  ", FAINT),
                formatter.text(&expected[at], None, GOOD),
            );
            page.hang(
                span("  got       ", FAINT),
                formatter.text(&got[at], None, BAD),
            );
        }
        None if end < count => {
            formatter.was_truncated = true;
            page.line(span(format!("  … {} more", count - end), FAINT));
        }
        None => {}
    }
}
