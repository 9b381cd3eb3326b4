//! An attempt that has just closed, and the code to compare it with.

use anyhow::Result;
use chrono::NaiveDate;
use ratatui::text::{Line, Span, Text};

use crate::lang;
use crate::practice::{ActiveAttempt, Closed, Lesson, Practice, own_part};
use crate::record::{Attempt, Outcome, Rating};
use crate::view::attempt::{model, outcome, rating_style, slips, teaching};
use crate::view::code::code;
use crate::view::page::{Page, span};
use crate::view::screen::Room;
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, STRONG};

/// How far back to look for an attempt that has its code.
const EARLIER_ATTEMPTS: u32 = 10;

pub struct Ended<'a> {
    pub closed: Closed<'a>,
    pub lesson: Lesson<'a>,
    /// Why a pass was slow.
    remark: String,
    previous: Option<Attempt>,
    cards: Vec<Card>,
    turns: isize,
}

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Yours,
    Model,
    Previous,
    Mistakes,
    Lesson,
}

impl<'a> Ended<'a> {
    pub fn new(
        practice: &Practice<'a>,
        closed: Closed<'a>,
        open: &ActiveAttempt<'a>,
        remark: String,
    ) -> Result<Self> {
        let mut earlier = practice
            .store
            .latest_attempts(&open.drill.id, EARLIER_ATTEMPTS)?
            .into_iter();
        let previous = earlier.find(|it| it.id != closed.attempt.id && it.code.is_some());
        let mut cards = match closed.attempt.outcome {
            Outcome::Passed => vec![
                Card::Yours,
                Card::Model,
                Card::Previous,
                Card::Mistakes,
                Card::Lesson,
            ],
            Outcome::GaveUp => vec![
                Card::Model,
                Card::Lesson,
                Card::Mistakes,
                Card::Yours,
                Card::Previous,
            ],
        };
        cards.retain(|card| match card {
            Card::Previous => previous.is_some(),
            Card::Mistakes => !closed.attempt.mistakes.is_empty(),
            Card::Lesson => !open.drill.manifest().lesson.is_empty(),
            Card::Yours | Card::Model => true,
        });
        Ok(Self {
            lesson: practice.lesson(open.drill, open.language)?,
            closed,
            remark,
            previous,
            cards,
            turns: 0,
        })
    }

    pub fn turn(&mut self, by: isize) {
        self.turns += by;
    }

    pub fn result(&self) -> Line<'static> {
        Line::from(match self.closed.attempt.outcome {
            Outcome::Passed if self.closed.attempt.slow => {
                span("✓ Passed, but slow", NOTICE.bold())
            }
            Outcome::Passed => span("✓ Passed", GOOD.bold()),
            Outcome::GaveUp => span("Given up", BAD.bold()),
        })
    }

    /// The keys that change the rating, with the present one marked.
    pub fn ratings(&self) -> Line<'static> {
        let choices = Rating::ALL.into_iter().zip(1..).map(|(rating, key)| {
            match rating == self.closed.rated.rating {
                true => span(
                    format!("[{key} {}] ", rating.name()),
                    rating_style(rating).bold(),
                ),
                false => span(format!(" {key} {}  ", rating.name()), FAINT),
            }
        });
        choices.collect()
    }

    pub fn page(&self, today: NaiveDate, room: Room) -> Text<'static> {
        let mut page = Page::new(room.width);
        page.lines(outcome(&self.closed, self.lesson.drill, today, room.width));
        page.item(Span::raw("  "), &self.remark, NOTICE);
        page.gap();
        let shown = self.shown(room.panes(self.cards.len().min(3)));
        let width = room.pane_width(shown.len());
        let tab = |card: &Card| match shown.contains(card) {
            true => span(format!("[{}] ", self.title(*card)), ACCENT.bold()),
            false => span(format!(" {}  ", self.title(*card)), FAINT),
        };
        page.wrapped(self.cards.iter().map(tab).collect());
        page.gap();
        let mut rows: Vec<Line> = Vec::new();
        for (index, &card) in shown.iter().enumerate() {
            let title = (shown.len() > 1).then(|| span(self.title(card), STRONG).into());
            for (at, line) in title.into_iter().chain(self.card(card, width)).enumerate() {
                rows.resize(rows.len().max(at + 1), Line::default());
                let gap = (index * (width + 3)).saturating_sub(rows[at].width());
                rows[at].push_span(" ".repeat(gap));
                rows[at].spans.extend(line.spans);
            }
        }
        page.lines(rows);
        page.finish()
    }

    /// Where several fit, the first stays and the others turn beside it.
    fn shown(&self, count: usize) -> Vec<Card> {
        let (fixed, turning) = self.cards.split_at(usize::from(count > 1));
        let first = self.turns.rem_euclid(turning.len() as isize) as usize;
        let turned = turning.iter().cycle().skip(first);
        fixed.iter().chain(turned).take(count).copied().collect()
    }

    fn title(&self, card: Card) -> String {
        match (card, &self.previous) {
            (Card::Previous, Some(attempt)) => {
                attempt.finished_at.format("Yours of %-d %b").to_string()
            }
            (Card::Yours | Card::Previous, _) => "Your code".to_owned(),
            (Card::Model, _) => "Model solution".to_owned(),
            (Card::Mistakes, _) => "Mistakes".to_owned(),
            (Card::Lesson, _) => "Lesson".to_owned(),
        }
    }

    fn card(&self, card: Card, width: usize) -> Text<'static> {
        match (card, &self.previous) {
            (Card::Previous, Some(attempt)) => self.code_of(attempt, width),
            (Card::Yours | Card::Previous, _) => self.code_of(&self.closed.attempt, width),
            (Card::Model, _) => model(&self.lesson.model, width),
            (Card::Mistakes, _) => slips(&self.closed, self.lesson.drill, width),
            (Card::Lesson, _) => teaching(self.lesson.drill, width),
        }
    }

    fn code_of(&self, attempt: &Attempt, width: usize) -> Text<'static> {
        let named = attempt
            .language
            .as_deref()
            .and_then(|name| lang::find(name).ok());
        let language = named.unwrap_or(self.lesson.model.wanted);
        let (file, signature) = (
            attempt.code.as_deref(),
            &self.lesson.drill.manifest().signature,
        );
        code(
            &own_part(file.unwrap_or_default(), signature, language),
            language,
            width,
        )
    }
}
