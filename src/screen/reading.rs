//! Pages that are read one after another: primers, and lessons without their code.

use ratatui::text::{Line, Text};

use super::{Body, BodySize, Chrome, Key};
use crate::catalogue::{Drill, Primer};
use crate::lang::Language;
use crate::practice::Practice;
use crate::record::Moment;
use crate::view::lesson::{lesson_text, primer};
use crate::view::page::span;
use crate::view::style::{FAINT, STRONG};

/// Prose is easier to read in lines no longer than this.
const MOST_COLUMNS: usize = 84;

pub enum ReadingPage<'a> {
    Primer(Box<Primer>, &'static dyn Language),
    Lesson(&'a Drill),
}

pub struct Reading<'a> {
    pages: Vec<ReadingPage<'a>>,
    at: usize,
    /// What follows the last page, as the line of keys says it.
    then: &'static str,
}

impl<'a> Reading<'a> {
    /// `None` where there is nothing to read.
    pub fn of(pages: Vec<ReadingPage<'a>>, then: &'static str) -> Option<Self> {
        (!pages.is_empty()).then_some(Self { pages, at: 0, then })
    }

    pub fn lesson(&self) -> Option<&'a Drill> {
        match self.pages[self.at] {
            ReadingPage::Lesson(drill) => Some(drill),
            ReadingPage::Primer(..) => None,
        }
    }

    /// Returns whether the reading is over. Enter goes to the end of a page before it turns it.
    pub fn press(&mut self, key: Key, practice: &Practice, body: &mut Body, now: Moment) -> bool {
        let (_, has_more) = body.has_more();
        match key {
            Key::Enter | Key::Char(' ') if has_more => drop(body.scroll(Key::PageDown)),
            Key::Enter | Key::Char(' ' | 's') => {
                let name = match &self.pages[self.at] {
                    ReadingPage::Primer(primer, _) => primer.id,
                    ReadingPage::Lesson(drill) => &drill.id,
                };
                practice.note_read(name, now);
                self.at += 1;
                body.reset();
            }
            Key::Left if self.at > 0 => {
                self.at -= 1;
                body.reset();
            }
            Key::Esc => {
                self.at = self.pages.len();
                body.reset();
            }
            _ => drop(body.scroll(key)),
        }
        self.at == self.pages.len()
    }

    pub fn chrome(&self, body: &Body) -> Chrome {
        let (title, kind) = match &self.pages[self.at] {
            ReadingPage::Primer(primer, _) => (&primer.manifest.title, "primer".to_owned()),
            ReadingPage::Lesson(drill) => (
                &drill.manifest().title,
                format!("lesson · {}", drill.technique()),
            ),
        };
        let is_last = self.at + 1 == self.pages.len();
        let enter = if is_last && !body.has_more().1 {
            self.then
        } else {
            "read on"
        };
        let place = match self.pages.len() {
            1 => String::new(),
            all => format!("{} of {all}", self.at + 1),
        };
        let back = (self.at > 0).then_some(("←", "page before"));
        Chrome {
            heading: [
                (span(title, STRONG).into(), span(place, FAINT).into()),
                (span(kind, FAINT).into(), Line::default()),
            ],
            status: Line::default(),
            keys: [("enter", enter), ("s", "I know this")]
                .into_iter()
                .chain(back)
                .chain([("esc", "leave")])
                .collect(),
        }
    }

    pub fn panes(&self, size: BodySize) -> Vec<Text<'static>> {
        let width = size.pane_width(1).min(MOST_COLUMNS);
        vec![match &self.pages[self.at] {
            ReadingPage::Primer(shown, language) => primer(shown, *language, width),
            ReadingPage::Lesson(drill) => lesson_text(drill, None, width),
        }]
    }
}
