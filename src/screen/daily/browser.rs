//! The list of all drills by topic, in which the learner can search for one and start it.

use anyhow::Result;
use chrono::NaiveDate;
use ratatui::text::{Line, Text};

use crate::catalogue::Drill;
use crate::practice::Practice;
use crate::record::Moment;
use crate::schedule::{Status, day_of};
use crate::screen::{BodySize, Chrome, Key, position_after_key};
use crate::view::list::{self, STATE_WIDTH};
use crate::view::page::{Page, cut, padded, span};
use crate::view::style::{ACCENT, FAINT, PLAIN, STRONG};

const ROWS_PER_PAGE: usize = 15;

pub struct Browser<'a> {
    rows: Vec<DrillRow<'a>>,
    today: NaiveDate,
    query: String,
    is_typing: bool,
    /// The index of the selected row among those that match the query.
    selected: usize,
}

pub enum BrowserAction<'a> {
    Stay,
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
        let mut rows: Vec<DrillRow> = practice.with_schedule(now, |_, schedule| {
            let row = |drill: &'a Drill| {
                let (id, topic, manifest) = (&drill.id, &drill.topic, drill.manifest());
                let (title, kind, tag) = (&manifest.title, manifest.kind, list::tag(drill));
                Some(DrillRow {
                    drill,
                    status: schedule.status(id)?,
                    search_text: format!("{id} {topic} {title} {tag} {kind:?}").to_lowercase(),
                })
            };
            practice.catalogue.drills().iter().filter_map(row).collect()
        })?;
        rows.sort_by_key(|row| list::place(row.drill));
        let is_open = |row: &DrillRow| open.is_some_and(|open| open.id == row.drill.id);
        Ok(Self {
            selected: rows.iter().position(is_open).unwrap_or(0),
            rows,
            today: day_of(now),
            query: String::new(),
            is_typing: false,
        })
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn press(&mut self, key: Key) -> BrowserAction<'a> {
        match key {
            Key::Enter => {
                return self
                    .selection()
                    .map_or(BrowserAction::Stay, |row| BrowserAction::Start(row.drill));
            }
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
        let practised = self
            .rows
            .iter()
            .filter(|row| row.status.due.is_some())
            .count();
        let progress = span(
            format!("{practised} of {} practised", self.rows.len()),
            FAINT,
        );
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
                    ("esc", "back"),
                ],
            ),
        };
        Chrome {
            heading: [
                (span("All drills", STRONG).into(), progress.into()),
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
            if topic.replace(&row.drill.topic) != Some(&row.drill.topic) {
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
        let manifest = row.drill.manifest();
        let title_width = width.saturating_sub(STATE_WIDTH + 10).max(16);
        let title = padded(
            &cut(span(&manifest.title, PLAIN).into(), title_width).to_string(),
            title_width + 1,
        );
        let mut line = Line::from(vec![
            span(if is_selected { "▸ " } else { "  " }, ACCENT.bold()),
            list::tag(row.drill),
            span(title, if is_selected { ACCENT.bold() } else { PLAIN }),
        ]);
        line.spans.extend(list::state(&row.status, self.today));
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

    fn matching(&self) -> impl Iterator<Item = &DrillRow<'a>> {
        let query = self.query.to_lowercase();
        self.rows.iter().filter(move |row| {
            query
                .split_whitespace()
                .all(|word| row.search_text.contains(word))
        })
    }

    fn selection(&self) -> Option<&DrillRow<'a>> {
        self.matching().nth(self.selected)
    }
}
