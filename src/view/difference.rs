//! Where a long answer differs from the expected one.

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::text::Line;
use serde_json::Value;
use similar::{ChangeTag, DiffOp, DiffTag, group_diff_ops};

use super::code::sign_of;
use super::diff::diff_lines;
use super::page::span;
use super::style::{BAD, FAINT, GOOD};
use super::value::ValueFormatter;
use crate::drill::Order;
use crate::judge::matches;

const MOST_LINES: usize = 10;
/// A diff of two lists of the largest legal size would take seconds, and only its start is shown.
const MAX_COMPARED: usize = 1000;

/// Empty for values of different kinds.
pub fn difference(
    expected: &Value,
    got: &Value,
    order: Order,
    formatter: ValueFormatter,
) -> Vec<Line<'static>> {
    match (expected, got) {
        (Value::String(expected), Value::String(got)) => of_texts(expected, got, formatter.width),
        (Value::Array(expected), Value::Array(got)) => of_lists(expected, got, order, formatter),
        _ => Vec::new(),
    }
}

fn of_texts(expected: &str, got: &str, width: usize) -> Vec<Line<'static>> {
    let same = expected
        .chars()
        .zip(got.chars())
        .take_while(|(a, b)| a == b);
    let same = same.count();
    let start = same.saturating_sub(8);
    let excerpt = |text: &str, tag| {
        let (sign, style) = sign_of(tag);
        let part = |from, count| text.chars().skip(from).take(count).collect::<String>();
        Line::from(vec![
            span(format!("{sign} "), style),
            span(if start > 0 { "…" } else { "" }, FAINT),
            span(part(start, same - start), FAINT),
            span(part(same, width), style),
        ])
    };
    vec![
        legend(&format!("from index {same}")),
        excerpt(got, ChangeTag::Delete),
        excerpt(expected, ChangeTag::Insert),
    ]
}

fn of_lists(
    expected: &[Value],
    got: &[Value],
    order: Order,
    formatter: ValueFormatter,
) -> Vec<Line<'static>> {
    // A double within the tolerance is no difference.
    let forgiven = got.iter().enumerate().map(|(index, item)| {
        let close = expected.get(index).filter(|wanted| matches(wanted, item));
        close.unwrap_or(item)
    });
    let (got, expected) = (texts(forgiven, order), texts(expected.iter(), order));
    let is_ordered = order == Order::Exact;
    let (ops, is_partial) = if !is_ordered {
        (sorted_changes(&got, &expected), false)
    } else if got.len() == expected.len() {
        // The shortest diff would make a shift look like one item lost and another gained.
        let differing = (0..got.len()).filter(|&at| got[at] != expected[at]);
        let ops = differing.map(|at| replacing(at..at + 1, at..at + 1));
        (ops.take(MOST_LINES).collect(), false)
    } else {
        first_changes(&got, &expected)
    };
    let mut lines = vec![legend(if is_ordered {
        "by index"
    } else {
        "in any order"
    })];
    let digits = got.len().max(expected.len()).to_string().len();
    for op in ops {
        let mut counts = [0; 3];
        for change in op.iter_changes(&got, &expected) {
            // A long run of one sign must not hide the other.
            counts[change.tag() as usize] += 1;
            let (sign, style) = sign_of(change.tag());
            let index = change.new_index().or(change.old_index()).unwrap_or(0);
            let place = if is_ordered {
                format!("[{index:>digits$}] ")
            } else {
                String::new()
            };
            let item = || {
                let item = serde_json::from_str(&change.value()).unwrap_or_default();
                formatter.inline(&item, None, formatter.width)
            };
            match counts[change.tag() as usize] {
                ..=3 => lines.push(span(format!("{sign} {place}{}", item()), style).into()),
                4 => lines.push(span(format!("{sign} …"), style).into()),
                _ => {}
            }
        }
        if lines.len() > MOST_LINES {
            break;
        }
    }
    if is_partial || lines.len() > MOST_LINES {
        lines.push(span("…", FAINT).into());
    }
    lines
}

/// The changes between two lists, each with one item of context, and whether later ones were left
/// out. Only `MAX_COMPARED` items from the first difference on are compared.
fn first_changes(got: &[String], expected: &[String]) -> (Vec<DiffOp>, bool) {
    let same = got.iter().zip(expected).take_while(|(a, b)| a == b).count();
    let end = same + MAX_COMPARED;
    let [old, new] =
        [got, expected].map(|items| Vec::from_iter(items.iter().take(end).map(String::as_str)));
    let mut ops = diff_lines(&old, &new);
    let mut is_partial = false;
    if got.len().max(expected.len()) > end {
        // Cutting both lists at one index makes their ends differ, even where the lists do not.
        let is_equal = |op: &DiffOp| op.tag() == DiffTag::Equal && op.old_range().end > same;
        ops.truncate(
            ops.iter()
                .rposition(is_equal)
                .map_or(ops.len(), |at| at + 1),
        );
        is_partial = ops
            .last()
            .is_some_and(|op| got[op.old_range().end..] != expected[op.new_range().end..]);
    }
    (group_diff_ops(ops, 1).concat(), is_partial)
}

/// The changes between two sorted lists, found in one pass over both.
fn sorted_changes(got: &[String], expected: &[String]) -> Vec<DiffOp> {
    let mut ops = Vec::new();
    let (mut old, mut new) = (0..0, 0..0);
    while let Some((got, expected)) = got.get(old.end).zip(expected.get(new.end)) {
        match got.cmp(expected) {
            Ordering::Less => old.end += 1,
            Ordering::Greater => new.end += 1,
            Ordering::Equal => {
                ops.push(replacing(old.clone(), new.clone()));
                (old, new) = (old.end + 1..old.end + 1, new.end + 1..new.end + 1);
            }
        }
    }
    ops.push(replacing(old.start..got.len(), new.start..expected.len()));
    ops.retain(|op| !op.old_range().is_empty() || !op.new_range().is_empty());
    ops
}

fn replacing(old: Range<usize>, new: Range<usize>) -> DiffOp {
    DiffOp::Replace {
        old_index: old.start,
        old_len: old.len(),
        new_index: new.start,
        new_len: new.len(),
    }
}

fn texts<'a>(items: impl Iterator<Item = &'a Value>, order: Order) -> Vec<String> {
    let text = |item: &Value| match item {
        Value::Array(inner) if order == Order::AnyNested => {
            format!("[{}]", texts(inner.iter(), Order::Any).join(","))
        }
        _ => item.to_string(),
    };
    let mut texts: Vec<String> = items.map(text).collect();
    if order != Order::Exact {
        texts.sort();
    }
    texts
}

fn legend(how: &str) -> Line<'static> {
    Line::from(vec![
        span("- got  ", BAD),
        span("+ expected  ", GOOD),
        span(how, FAINT),
    ])
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{ValueFormatter, difference};
    use crate::drill::{Notation, Order};

    /// The lines after the legend, for the numbers below 9,000 against the same without these.
    fn diff_without(missing: &[u32], extra: &[u32], order: Order) -> Vec<String> {
        let expected = Vec::from_iter(0..9000);
        let got = expected.iter().filter(|item| !missing.contains(item));
        let got = Vec::from_iter(got.chain(extra));
        let lines = difference(
            &json!(expected),
            &json!(got),
            order,
            ValueFormatter::new(80, Notation::JSON),
        );
        lines[1..].iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_long_list_shows_its_first_changes_and_whether_there_are_more() {
        let first = ["  [2999] 2999", "+ [3000] 3000", "  [3001] 3001"];
        assert_eq!(diff_without(&[3000], &[], Order::Exact), first);
        assert_eq!(
            diff_without(&[3000, 8000], &[], Order::Exact),
            [&first[..], &["…"]].concat()
        );
    }

    #[test]
    fn a_list_in_any_order_shows_what_is_extra_and_what_is_missing() {
        assert_eq!(
            diff_without(&[1, 8000], &[7], Order::Any),
            ["+ 1", "- 7", "+ 8000"]
        );
    }
}
