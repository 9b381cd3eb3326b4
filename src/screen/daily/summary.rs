//! An attempt that has just closed, and the code to compare it with.

use anyhow::Result;
use chrono::NaiveDate;
use ratatui::text::{Line, Span, Text};

use crate::lang;
use crate::practice::{ClosedAttempt, Lesson, Practice, learner_code};
use crate::record::{Attempt, Outcome, Rating};
use crate::schedule::ReviewResult;
use crate::screen::BodySize;
use crate::view::attempt::{mistakes_made, outcome, rating_style};
use crate::view::code::code;
use crate::view::lesson::{lesson_text, model};
use crate::view::page::{Page, span};
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::view::verdict::pass_headline;

/// How far back to look for an attempt that has its code.
const EARLIER_ATTEMPTS: u32 = 10;
const KEYS: [(&str, &str); 6] = [
    ("enter", "next"),
    ("tab", "compare"),
    ("1-4", "rate"),
    ("a", "note"),
    ("r", "once more"),
    ("b", "browse"),
];

pub struct AttemptSummary<'a> {
    pub closed: ClosedAttempt<'a>,
    pub lesson: Lesson<'a>,
    /// What the judge said of a pass.
    findings: String,
    previous: Option<Attempt>,
    tabs: Vec<Tab>,
    /// How many times the learner has switched to the next tab, less those to the previous one.
    tab_offset: isize,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Yours,
    Model,
    Previous,
    Mistakes,
    Lesson,
}

impl<'a> AttemptSummary<'a> {
    pub fn new(
        practice: &Practice<'a>,
        closed: ClosedAttempt<'a>,
        lesson: Lesson<'a>,
        findings: String,
    ) -> Result<Self> {
        let mut earlier = practice
            .store
            .latest_attempts(&lesson.drill.id, EARLIER_ATTEMPTS)?
            .into_iter();
        let previous = earlier.find(|it| it.id != closed.attempt.id && it.code.is_some());
        let has_approaches = !lesson.drill.teaching().approaches.is_empty();
        let mut tabs = match closed.attempt.outcome {
            // A problem explains itself first, until it has been recalled once.
            _ if has_approaches && closed.best_seconds.is_none() => {
                vec![
                    Tab::Lesson,
                    Tab::Model,
                    Tab::Yours,
                    Tab::Mistakes,
                    Tab::Previous,
                ]
            }
            Outcome::Passed => vec![
                Tab::Yours,
                Tab::Model,
                Tab::Previous,
                Tab::Mistakes,
                Tab::Lesson,
            ],
            Outcome::GaveUp => vec![
                Tab::Model,
                Tab::Lesson,
                Tab::Mistakes,
                Tab::Yours,
                Tab::Previous,
            ],
        };
        tabs.retain(|tab| match tab {
            Tab::Previous => previous.is_some(),
            Tab::Mistakes => !closed.attempt.mistakes.is_empty(),
            Tab::Lesson => !lesson.drill.teaching().lesson.is_empty() || has_approaches,
            Tab::Model => lesson.drill.is_judged(),
            Tab::Yours => true,
        });
        Ok(Self {
            lesson,
            closed,
            findings,
            previous,
            tabs,
            tab_offset: 0,
        })
    }

    pub fn switch_tab(&mut self, by: isize) {
        self.tab_offset += by;
    }

    pub fn result(&self) -> Line<'static> {
        Line::from(match self.closed.attempt.outcome {
            Outcome::Passed if self.closed.attempt.additions.unjudged => {
                span("✓ Done", GOOD.bold())
            }
            Outcome::GaveUp if self.closed.attempt.additions.unjudged => {
                span("Not solved", BAD.bold())
            }
            Outcome::Passed => {
                let attempt = &self.closed.attempt;
                pass_headline(attempt.slow, attempt.additions.broken_rule.is_some())
            }
            Outcome::GaveUp if self.closed.attempt.additions.guided => {
                span("Left for next time", ACCENT.bold())
            }
            Outcome::GaveUp => span("Given up", BAD.bold()),
        })
    }

    pub fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let mut keys = KEYS.to_vec();
        keys.retain(|&(key, _)| key != "1-4" || !self.closed.attempt.additions.guided);
        keys
    }

    /// The keys that change the rating, with the present one marked.
    pub fn ratings(&self) -> Line<'static> {
        if self.closed.attempt.additions.guided {
            return Line::default();
        }
        let rated = self.closed.rated;
        let choices = Rating::ALL.into_iter().zip(1..).map(|(rating, key)| {
            match rating == rated.rating && rated.result != ReviewResult::Learned {
                true => span(
                    format!("[{key} {}] ", rating.name()),
                    rating_style(rating).bold(),
                ),
                false => span(format!(" {key} {}  ", rating.name()), FAINT),
            }
        });
        choices.collect()
    }

    pub fn page(&self, today: NaiveDate, size: BodySize) -> Text<'static> {
        let mut page = Page::new(size.width);
        page.lines(outcome(&self.closed, self.lesson.drill, today, size.width));
        page.item(Span::raw("  "), &self.findings, NOTICE);
        page.gap();
        let shown = self.shown(size.pane_count(self.tabs.len().min(3)));
        let width = size.pane_width(shown.len());
        let label = |tab: &Tab| match shown.contains(tab) {
            true => span(format!("[{}] ", self.title(*tab)), ACCENT.bold()),
            false => span(format!(" {}  ", self.title(*tab)), FAINT),
        };
        page.wrapped(self.tabs.iter().map(label).collect());
        page.gap();
        let mut rows: Vec<Line> = Vec::new();
        for (index, &tab) in shown.iter().enumerate() {
            let title = (shown.len() > 1).then(|| span(self.title(tab), STRONG).into());
            for (at, line) in title
                .into_iter()
                .chain(self.tab_text(tab, width))
                .enumerate()
            {
                rows.resize(rows.len().max(at + 1), Line::default());
                let gap = (index * (width + 3)).saturating_sub(rows[at].width());
                rows[at].push_span(" ".repeat(gap));
                rows[at].spans.extend(line.spans);
            }
        }
        page.lines(rows);
        page.finish()
    }

    /// The tabs whose text is shown. Where several fit side by side, the first is always shown, and
    /// switching tabs rotates the others.
    fn shown(&self, count: usize) -> Vec<Tab> {
        let (fixed, others) = self.tabs.split_at(usize::from(count > 1));
        let first = self.tab_offset.rem_euclid(others.len() as isize) as usize;
        let rotated = others.iter().cycle().skip(first);
        fixed.iter().chain(rotated).take(count).copied().collect()
    }

    fn title(&self, tab: Tab) -> String {
        match (tab, &self.previous) {
            (Tab::Previous, Some(attempt)) => {
                attempt.finished_at.format("Yours of %-d %b").to_string()
            }
            (Tab::Yours | Tab::Previous, _) => "Your code".to_owned(),
            (Tab::Model, _) => "Model solution".to_owned(),
            (Tab::Mistakes, _) => "Mistakes".to_owned(),
            (Tab::Lesson, _) if self.lesson.drill.teaching().approaches.is_empty() => {
                "Lesson".to_owned()
            }
            (Tab::Lesson, _) => "Approaches".to_owned(),
        }
    }

    fn tab_text(&self, tab: Tab, width: usize) -> Text<'static> {
        match (tab, &self.previous) {
            (Tab::Previous, Some(attempt)) => self.code_of(attempt, width),
            (Tab::Yours | Tab::Previous, _) => self.code_of(&self.closed.attempt, width),
            (Tab::Model, _) => model(&self.lesson.model, width),
            (Tab::Mistakes, _) => mistakes_made(&self.closed, self.lesson.drill, width),
            (Tab::Lesson, _) => {
                lesson_text(self.lesson.drill, Some(self.lesson.model.wanted), width)
            }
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
            &learner_code(file.unwrap_or_default(), signature, language),
            language,
            width,
        )
    }
}
