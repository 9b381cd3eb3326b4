//! The drills by topic or in a list's order, each with how well it is known, and the lists
//! themselves. The browser draws the same columns.

use chrono::NaiveDate;
use ratatui::text::{Line, Span, Text};
use serde::Serialize;

use super::page::{Page, cut, padded, span};
use super::style::{FAINT, GOOD, NOTICE, PLAIN, STRONG};
use super::words::{NOT_JUDGED, claim_label, day, unproven_label};
use crate::catalogue::Drill;
use crate::drill::{Difficulty, Kind};
use crate::schedule::Status;
use crate::text::{count, is_same_name};

pub const STATE_WIDTH: usize = 27;
/// That of `tag`.
pub const TAG_WIDTH: usize = 13;
const WIDEST_ID: usize = 36;

#[derive(Clone, Copy)]
pub enum Order<'a> {
    ByTopic,
    /// As given, under the list's title.
    OfList(&'a str),
}

#[derive(Serialize)]
pub struct ListSummary {
    pub id: String,
    pub title: String,
    pub problems: usize,
    pub judged: usize,
    pub practised: usize,
    /// Whether it is the learner's list.
    pub chosen: bool,
}

pub fn list(
    drills: &[(&Drill, Status)],
    order: Order,
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    let column = drills.iter().map(|(drill, _)| drill.id.len()).max();
    let column = column.unwrap_or(0).min(WIDEST_ID);
    let mut drills = Vec::from_iter(drills);
    match order {
        _ if drills.is_empty() => page.prose("No drill matches."),
        Order::ByTopic => drills.sort_by_key(|(drill, _)| place(drill)),
        Order::OfList(title) => {
            let judged = drills.iter().filter(|(it, _)| it.is_judged()).count();
            let problems = count(drills.len(), "problem");
            page.title(&format!("{title}: {problems}, {judged} judged"));
        }
    }
    let mut topic = None;
    for (drill, status) in &drills {
        if matches!(order, Order::ByTopic) && topic.replace(&drill.topic) != Some(&drill.topic) {
            page.heading(&drill.topic);
        }
        let id = span(padded(&drill.id, column) + "  ", PLAIN);
        let mark = span(if drill.is_judged() { "  " } else { "* " }, NOTICE);
        let mut line = Line::from([vec![tag(drill), mark, id], state(status, today)].concat());
        if let Some(name) = drill.manifest().also_called.first()
            && !is_same_name(name, &drill.id)
            && line.width() + 2 + name.len() <= width
        {
            // It ends at the right edge, or where the longest name would after the longest state.
            let end = width.min(TAG_WIDTH + column + STATE_WIDTH + 48);
            line.push_span(span(
                format!("{name:>0$}", end.saturating_sub(line.width())),
                FAINT,
            ));
        }
        page.whole(line);
    }
    if drills.iter().any(|(drill, _)| !drill.is_judged()) {
        page.gap();
        let meaning = format!("{NOT_JUDGED}: you solve it on LeetCode, and rate it yourself.");
        page.item(span("* ", NOTICE), &meaning, FAINT);
    }
    page.finish()
}

pub fn lists(lists: &[ListSummary], width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.line(span(
        format!("{:13}  problems  judged  practised", ""),
        FAINT,
    ));
    for list in lists {
        let ListSummary {
            id,
            problems,
            judged,
            practised,
            ..
        } = list;
        let (mark, style) = if list.chosen {
            ("▸", STRONG)
        } else {
            (" ", PLAIN)
        };
        let figures = format!("{mark} {id:11}  {problems:8}  {judged:6}  {practised:9}  ");
        page.item(span(figures, style), &list.title, style);
    }
    page.gap();
    page.prose(
        "`etude plan --list X` practises one of these, or a file of your own, and `etude list \
         --list X` shows its problems. You rate yourself those that are not judged.",
    );
    page.finish()
}

/// To sort by: the topic, and in it the blocks first.
pub fn place(drill: &Drill) -> (&str, bool) {
    (&drill.topic, drill.manifest().kind != Kind::Block)
}

/// The LeetCode number and the tier.
pub fn tag(drill: &Drill) -> Span<'static> {
    let manifest = drill.manifest();
    let number = manifest
        .leetcode
        .map(|it| it.to_string())
        .unwrap_or_default();
    let tier = match manifest.kind {
        Kind::Block => "block",
        Kind::Problem => manifest.difficulty.map_or("", Difficulty::name),
    };
    span(format!("{number:>5}  {tier:6}"), FAINT)
}

/// The title within a width. The mark of an unjudged problem is never the part that is cut.
pub fn marked_title(drill: &Drill, width: usize) -> String {
    let mark = match drill.is_judged() {
        true => String::new(),
        false => format!(" ({NOT_JUDGED})"),
    };
    let title = span(&drill.manifest().title, PLAIN).into();
    format!("{}{mark}", cut(title, width.saturating_sub(mark.len())))
}

pub fn state(status: &Status, today: NaiveDate) -> Vec<Span<'static>> {
    let needs = |what: &str| vec![span(format!("needs {what}"), FAINT)];
    match (status.recall.zip(status.due), &status.locked_behind[..]) {
        _ if status.suspended => vec![span("suspended", FAINT)],
        _ if let Some(claim) = status.claim => vec![span(claim_label(claim), GOOD)],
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
