//! The drills by topic, each with how well it is known. The browser draws the same columns.

use chrono::NaiveDate;
use ratatui::text::{Span, Text};

use super::page::{Page, padded, span};
use super::style::{FAINT, GOOD, NOTICE, PLAIN};
use super::words::{day, unproven_label};
use crate::catalogue::Drill;
use crate::drill::Kind;
use crate::schedule::Status;
use crate::text::count;

pub const STATE_WIDTH: usize = 27;
const WIDEST_ID: usize = 44;

pub fn list(drills: &[(&Drill, Status)], today: NaiveDate, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let column = drills.iter().map(|(drill, _)| drill.id.len()).max();
    let column = column.unwrap_or(0).min(WIDEST_ID);
    let mut drills = Vec::from_iter(drills);
    drills.sort_by_key(|(drill, _)| place(drill));
    for topic in drills.chunk_by(|(a, _), (b, _)| a.topic == b.topic) {
        page.heading(&topic[0].0.topic);
        for (drill, status) in topic {
            let id = span(padded(&drill.id, column) + "  ", PLAIN);
            page.whole([vec![tag(drill), id], state(status, today)].concat());
        }
    }
    page.finish()
}

/// To sort by: the topic, and in it the blocks first.
pub fn place(drill: &Drill) -> (&str, bool) {
    (&drill.topic, drill.manifest().kind != Kind::Block)
}

pub fn tag(drill: &Drill) -> Span<'static> {
    let manifest = drill.manifest();
    let tag = match (manifest.leetcode, manifest.kind) {
        (Some(number), _) => number.to_string(),
        (None, Kind::Block) => "block".to_owned(),
        (None, Kind::Problem) => String::new(),
    };
    span(format!("{tag:>5}  "), FAINT)
}

pub fn state(status: &Status, today: NaiveDate) -> Vec<Span<'static>> {
    let needs = |what: &str| vec![span(format!("needs {what}"), FAINT)];
    match (status.recall.zip(status.due), &status.locked_behind[..]) {
        _ if status.suspended => vec![span("suspended", FAINT)],
        (Some((recall, due)), _) => {
            let bars = ((recall * 5.0).round() as usize).min(5);
            let mut state = match status.result.and_then(unproven_label) {
                Some((label, style)) => vec![span(padded(label, 10), style)],
                None => vec![
                    span("■".repeat(bars), if due <= today { NOTICE } else { GOOD }),
                    span("·".repeat(5 - bars), FAINT),
                    span(format!("{:4.0}%", recall * 100.0), PLAIN),
                ],
            };
            state.push(span(format!("  due {}", day(due, today)), FAINT));
            state
        }
        (None, []) => vec![span("new", PLAIN)],
        (None, [block]) => needs(block),
        (None, blocks) => needs(&count(blocks.len(), "block")),
    }
}
