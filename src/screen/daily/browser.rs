//! All drills by topic, or those of one list, in which the learner can search for one and start it.

use std::collections::BTreeSet;

use anyhow::Result;
use chrono::NaiveDate;
use ratatui::text::{Line, Text};

use crate::catalogue::Drill;
use crate::drill::Difficulty;
use crate::lists::List;
use crate::practice::Practice;
use crate::record::Moment;
use crate::schedule::{Status, day_of};
use crate::screen::{BodySize, Chrome, Key, position_after_key};
use crate::view::list::{self, STATE_WIDTH, TAG_WIDTH};
use crate::view::page::{Page, cut, padded, span};
use crate::view::style::{ACCENT, FAINT, GOOD, PLAIN, STRONG};

const ROWS_PER_PAGE: usize = 15;

pub struct Browser<'a> {
    rows: Vec<DrillRow<'a>>,
    lists: Vec<List>,
    /// The index of the list that is shown, or `None` for all drills.
    list: Option<usize>,
    tier: Option<Difficulty>,
    known: BTreeSet<String>,
    goals: Vec<String>,
    today: NaiveDate,
    query: String,
    is_typing: bool,
    /// The index of the selected row among those that match the query.
    selected: usize,
}

pub enum BrowserAction<'a> {
    Stay,
    NextList,
    ToggleKnown(&'a Drill),
    ToggleGoal(&'a Drill),
    Start(&'a Drill),
    Leave,
}

struct DrillRow<'a> {
    drill: &'a Drill,
    status: Status,
    /// All that a search looks at, in lower case.
    search_text: String,
}

impl<'a> Browser<'a> {
    pub fn new(practice: &Practice<'a>, open: Option<&Drill>, now: Moment) -> Result<Self> {
        let rows = rows(practice, None, now)?;
        let is_open = |row: &DrillRow| open.is_some_and(|open| open.id == row.drill.id);
        Ok(Self {
            selected: rows.iter().position(is_open).unwrap_or(0),
            rows,
            lists: List::choices(practice.list().as_ref(), practice.catalogue),
            list: None,
            tier: None,
            known: practice.store.known_drills()?,
            goals: practice.goals(),
            today: day_of(now),
            query: String::new(),
            is_typing: false,
        })
    }

    /// Shows the next list, and after the last one all drills again.
    pub fn next_list(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let next = Some(self.list.map_or(0, |index| index + 1)).filter(|&it| it < self.lists.len());
        self.rows = rows(practice, next.map(|index| &self.lists[index]), now)?;
        (self.list, self.selected) = (next, 0);
        Ok(())
    }

    /// Returns what to tell the learner, as `toggle_goal` does.
    pub fn toggle_known(
        &mut self,
        practice: &Practice<'a>,
        drill: &Drill,
        now: Moment,
    ) -> Result<String> {
        let is_known = !self.known.contains(&drill.id);
        practice.set_known(std::slice::from_ref(&drill.id), is_known, now)?;
        self.known = practice.store.known_drills()?;
        self.rows = rows(practice, self.list.map(|index| &self.lists[index]), now)?;
        let title = &drill.manifest().title;
        Ok(match is_known {
            true => format!("Marked {title} as known."),
            false => format!("{title} is no longer marked as known."),
        })
    }

    pub fn toggle_goal(
        &mut self,
        practice: &Practice,
        drill: &Drill,
        now: Moment,
    ) -> Result<String> {
        let is_goal = !self.goals.contains(&drill.id);
        practice.set_goal(drill, is_goal, now)?;
        self.goals = practice.goals();
        let title = &drill.manifest().title;
        Ok(match is_goal {
            true => format!("{title} is now a goal."),
            false => format!("{title} is no longer a goal."),
        })
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn press(&mut self, key: Key) -> BrowserAction<'a> {
        match key {
            Key::Enter => return self.on_selection(BrowserAction::Start),
            Key::Char(letter) if self.is_typing => {
                self.query.push(letter);
                self.selected = 0;
            }
            Key::Backspace if self.is_typing => {
                self.is_typing = self.query.pop().is_some();
                self.selected = 0;
            }
            Key::Esc if self.is_typing => {
                (self.query, self.is_typing, self.selected) = (String::new(), false, 0)
            }
            Key::Char('/') => self.is_typing = true,
            Key::Char('l') => return BrowserAction::NextList,
            Key::Char('i') => return self.on_selection(BrowserAction::ToggleKnown),
            Key::Char('g') => return self.on_selection(BrowserAction::ToggleGoal),
            Key::Char('t') => {
                let next = self.tier.map_or(0, |tier| tier as usize + 1);
                (self.tier, self.selected) = (Difficulty::ALL.get(next).copied(), 0);
            }
            Key::Esc | Key::Char('b') => return BrowserAction::Leave,
            _ => {
                let last = self.matching().count().saturating_sub(1);
                self.selected = position_after_key(self.selected, key, ROWS_PER_PAGE)
                    .unwrap_or(self.selected)
                    .min(last);
            }
        }
        BrowserAction::Stay
    }

    pub fn chrome(&self) -> Chrome {
        let practised = self.of_tier().filter(|row| {
            row.status.due.is_some()
                || row.status.attempts > 0
                || self.known.contains(&row.drill.id)
        });
        let (practised, all) = (practised.count(), self.of_tier().count());
        let progress = span(format!("{practised} of {all} practised or known"), FAINT);
        let title = self.list.map_or("All drills", |it| &self.lists[it].title);
        let tier = self.tier.map(|tier| format!(" · {}", tier.name()));
        let title = title.to_owned() + &tier.unwrap_or_default();
        let (search, keys) = match self.is_typing {
            true => (
                vec![
                    span("/ ", ACCENT),
                    span(&self.query, PLAIN),
                    span("▏", ACCENT),
                ],
                vec![("↑↓", "move"), ("enter", "start"), ("esc", "clear")],
            ),
            false => (
                vec![span("Any drill can be started, locked or not.", FAINT)],
                vec![
                    ("↑↓", "move"),
                    ("enter", "start"),
                    ("/", "search"),
                    ("l", "list"),
                    ("t", "tier"),
                    ("g", "goal"),
                    ("i", "mark known"),
                    ("esc", "back"),
                ],
            ),
        };
        Chrome {
            heading: [
                (span(title, STRONG).into(), progress.into()),
                (search.into(), Line::default()),
            ],
            status: self
                .selection()
                .map(|row| self.dependencies(row))
                .unwrap_or_default(),
            keys,
        }
    }

    /// The part of the list that is around the selection.
    pub fn list(&self, size: BodySize) -> Text<'static> {
        let width = size.pane_width(1);
        let (mut lines, mut at, mut topic) = (Vec::new(), 0, None);
        for (index, row) in self.matching().enumerate() {
            if self.list.is_none() && topic.replace(&row.drill.topic) != Some(&row.drill.topic) {
                lines.push(span(&row.drill.topic, STRONG).into());
            }
            if index == self.selected {
                at = lines.len();
            }
            lines.push(self.line(row, index == self.selected, width));
        }
        if lines.is_empty() {
            lines.push(span("No drill matches.", FAINT).into());
        }
        let top = at
            .saturating_sub(size.height / 2)
            .min(lines.len().saturating_sub(size.height));
        let mut page = Page::new(width);
        page.lines(lines.into_iter().skip(top).take(size.height));
        page.finish()
    }

    fn line(&self, row: &DrillRow, is_selected: bool, width: usize) -> Line<'static> {
        let title_width = width.saturating_sub(STATE_WIDTH + TAG_WIDTH + 5).max(24);
        let title = padded(&list::marked_title(row.drill, title_width), title_width + 1);
        let mut line = Line::from(vec![
            span(if is_selected { "▸ " } else { "  " }, ACCENT.bold()),
            list::tag(row.drill),
            span(
                if self.goals.contains(&row.drill.id) {
                    "★ "
                } else {
                    "  "
                },
                ACCENT,
            ),
            span(title, if is_selected { ACCENT.bold() } else { PLAIN }),
        ]);
        let is_unpractised = row.status.attempts == 0 && !row.status.suspended;
        match is_unpractised && self.known.contains(&row.drill.id) {
            true => line.push_span(span("known", GOOD)),
            false => line.extend(list::state(&row.status, self.today)),
        }
        line
    }

    /// What the drill is locked behind, or else what is built on it.
    fn dependencies(&self, row: &DrillRow) -> Line<'static> {
        let users = self
            .rows
            .iter()
            .filter(|other| other.drill.manifest().requires.contains(&row.drill.id));
        let users = Vec::from_iter(users.map(|other| other.drill.id.clone()));
        let (label, ids) = match (&row.status.locked_behind, &row.drill.manifest().requires) {
            (locks, _) if !locks.is_empty() => ("Locked behind ", locks),
            _ if !users.is_empty() => ("Needed for ", &users),
            (_, blocks) if !blocks.is_empty() => ("Built from ", blocks),
            _ => return Line::default(),
        };
        // It keeps to one line, so that the list does not jump.
        cut(
            Line::from(vec![span(label, FAINT), span(ids.join(", "), PLAIN)]),
            78,
        )
    }

    fn of_tier(&self) -> impl Iterator<Item = &DrillRow<'a>> {
        let rows = self.rows.iter();
        rows.filter(|row| self.tier.is_none() || self.tier == row.drill.manifest().difficulty)
    }

    fn matching(&self) -> impl Iterator<Item = &DrillRow<'a>> {
        let query = self.query.to_lowercase();
        self.of_tier().filter(move |row| {
            query
                .split_whitespace()
                .all(|word| row.search_text.contains(word))
        })
    }

    fn on_selection(&self, action: fn(&'a Drill) -> BrowserAction<'a>) -> BrowserAction<'a> {
        (self.selection()).map_or(BrowserAction::Stay, |row| action(row.drill))
    }

    fn selection(&self) -> Option<&DrillRow<'a>> {
        self.matching().nth(self.selected)
    }
}

/// Those of the list in its order, or else all drills by topic.
fn rows<'a>(
    practice: &Practice<'a>,
    list: Option<&List>,
    now: Moment,
) -> Result<Vec<DrillRow<'a>>> {
    let mut drills = practice.listing(list, now)?;
    if list.is_none() {
        drills.sort_by_key(|&(drill, _)| list::place(drill));
    }
    let row = |(drill, status): (&'a Drill, Status)| {
        let (id, topic, kind) = (&drill.id, &drill.topic, drill.manifest().kind);
        let (title, tag) = (list::marked_title(drill, usize::MAX), list::tag(drill));
        let names = practice.catalogue.usual_names(drill).join(" ");
        DrillRow {
            drill,
            status,
            search_text: format!("{id} {topic} {title} {tag} {kind:?} {names}").to_lowercase(),
        }
    };
    Ok(drills.into_iter().map(row).collect())
}
