//! Where a long answer differs from the expected one.

use std::time::{Duration, Instant};

use ratatui::text::Line;
use serde_json::Value;
use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices_deadline, group_diff_ops};

use super::code::sign_of;
use super::page::span;
use super::style::{BAD, FAINT, GOOD};
use super::value::inline;
use crate::drill::Order;
use crate::judge::matches;

const MOST_LINES: usize = 10;
/// After this the diff is still right, but may not be the shortest.
const PATIENCE: Duration = Duration::from_millis(50);

/// Empty for values of different kinds.
pub fn difference(expected: &Value, got: &Value, order: Order, width: usize) -> Vec<Line<'static>> {
    match (expected, got) {
        (Value::String(expected), Value::String(got)) => of_texts(expected, got, width),
        (Value::Array(expected), Value::Array(got)) => of_lists(expected, got, order, width),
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

fn of_lists(expected: &[Value], got: &[Value], order: Order, width: usize) -> Vec<Line<'static>> {
    // A double within the tolerance is no difference.
    let forgiven = got.iter().enumerate().map(|(index, item)| {
        let close = expected.get(index).filter(|wanted| matches(wanted, item));
        close.unwrap_or(item)
    });
    let (got, expected) = (texts(forgiven, order), texts(expected.iter(), order));
    let is_ordered = order == Order::Exact;
    let ops = if is_ordered && got.len() == expected.len() {
        // The shortest diff would make a shift look like one item lost and another gained.
        let differing = (0..got.len()).filter(|&at| got[at] != expected[at]);
        differing.take(MOST_LINES).map(replacing).collect()
    } else {
        let deadline = Some(Instant::now() + PATIENCE);
        let ops = capture_diff_slices_deadline(Algorithm::Myers, &got, &expected, deadline);
        group_diff_ops(ops, is_ordered.into()).concat()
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
                inline(
                    &serde_json::from_str(&change.value()).unwrap_or_default(),
                    width,
                )
            };
            match counts[change.tag() as usize] {
                ..=3 => lines.push(span(format!("{sign} {place}{}", item()), style).into()),
                4 => lines.push(span(format!("{sign} …"), style).into()),
                _ => {}
            }
        }
        if lines.len() > MOST_LINES {
            lines.push(span("…", FAINT).into());
            break;
        }
    }
    lines
}

fn replacing(at: usize) -> DiffOp {
    DiffOp::Replace {
        old_index: at,
        old_len: 1,
        new_index: at,
        new_len: 1,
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
