//! A round of the quiz, within the daily screen or as a program of its own.

use anyhow::Result;
use ratatui::text::{Line, Text};

use super::layout::error_line;
use super::reading::{Reading, ReadingPage};
use super::{Body, BodySize, Chrome, Key, Screen, ScreenEvent};
use crate::practice::{Answered, Practice, Question};
use crate::record::Moment;
use crate::text::count;
use crate::view::page::{Page, span};
use crate::view::quiz;
use crate::view::style::{FAINT, NOTICE, STRONG};
use crate::view::words::clock;

/// The problems of a round that the plan has not asked for.
pub const USUAL_PROBLEMS: u32 = 5;
/// It is an aim and no limit, since a slow reader may still see the technique.
const SECONDS_PER_QUESTION: u32 = 30;

pub struct QuizRound<'a> {
    topic: Option<&'a str>,
    problems: u32,
    /// The number of the problem that is shown, from 1.
    number: u32,
    stage: Stage<'a>,
    /// The lesson that a wrong answer has brought, while it is read.
    reading: Option<Reading<'a>>,
    /// Whether each answer so far was right.
    answers: Vec<bool>,
}

enum Stage<'a> {
    /// With the time at which it was shown.
    Asking(Question<'a>, Moment),
    Answered(Box<Answered<'a>>),
}

impl<'a> QuizRound<'a> {
    pub(super) fn new(
        practice: &Practice<'a>,
        topic: Option<&'a str>,
        problems: u32,
        now: Moment,
    ) -> Result<Self> {
        Ok(Self {
            stage: Stage::Asking(practice.ask(topic, now)?, now),
            topic,
            problems,
            number: 1,
            reading: None,
            answers: Vec::new(),
        })
    }

    /// Runs it as a program of its own, and returns the line to print afterwards.
    pub fn run(
        practice: &Practice<'a>,
        topic: Option<&'a str>,
        clock: &dyn Fn() -> Moment,
    ) -> Result<String> {
        let mut round = Self::new(practice, topic, USUAL_PROBLEMS, clock())?;
        let (mut screen, mut body, mut error) = (Screen::open()?, Body::default(), None);
        loop {
            let mut chrome = round.chrome(clock(), &body);
            chrome.status = error.clone().unwrap_or(chrome.status);
            chrome.keys.push(("q", "quit"));
            screen.draw(&chrome, &mut body, |size| round.panes(size));
            match screen.next_event() {
                ScreenEvent::Quit | ScreenEvent::Interrupt | ScreenEvent::Key(Key::Char('q')) => {
                    break;
                }
                ScreenEvent::Suspend => screen.suspend(),
                ScreenEvent::Key(key) => match round.press(key, practice, &mut body, clock()) {
                    Ok(true) => break,
                    pressed => error = pressed.err().as_ref().map(error_line),
                },
                _ => {}
            }
        }
        Ok(round.result())
    }

    pub(super) fn result(&self) -> String {
        let right = self.answers.iter().filter(|&&it| it).count();
        format!("{right} of {} right.", count(self.answers.len(), "answer"))
    }

    /// Returns whether the round is over.
    pub(super) fn press(
        &mut self,
        key: Key,
        practice: &Practice<'a>,
        body: &mut Body,
        now: Moment,
    ) -> Result<bool> {
        if let Some(reading) = &mut self.reading {
            if reading.press(key, practice, body, now) {
                self.reading = None;
            }
            return Ok(false);
        }
        match (&mut self.stage, key) {
            (_, Key::Esc) => return Ok(true),
            (Stage::Asking(question, _), Key::Char(digit))
                if digit
                    .to_digit(10)
                    .is_some_and(|it| (1..=question.options.len()).contains(&(it as usize))) =>
            {
                let answered = practice.answer(&digit.to_string(), Some(question), now)?;
                self.answers.push(answered.is_right());
                self.stage = Stage::Answered(Box::new(answered));
            }
            (Stage::Answered(answered), Key::Char('l')) => {
                let page = answered.lesson.map(ReadingPage::Lesson);
                self.reading = Reading::of(Vec::from_iter(page), "back to the quiz");
            }
            (Stage::Answered(answered), Key::Enter) => {
                let question = match answered.next.take() {
                    Some(next) => next,
                    None if self.number == self.problems => return Ok(true),
                    None => {
                        let first = practice.ask(self.topic, now)?;
                        self.number += 1;
                        first
                    }
                };
                self.stage = Stage::Asking(question, now);
            }
            _ => {
                body.scroll(key);
                return Ok(false);
            }
        }
        body.reset();
        Ok(false)
    }

    pub(super) fn chrome(&self, now: Moment, body: &Body) -> Chrome {
        if let Some(reading) = &self.reading {
            return reading.chrome(body);
        }
        let (corner, mut keys) = match &self.stage {
            Stage::Asking(_, since) => {
                let seconds = u32::try_from((now - *since).num_seconds()).unwrap_or(0);
                let style = if seconds > SECONDS_PER_QUESTION {
                    NOTICE.bold()
                } else {
                    STRONG
                };
                let aim = span(format!(" / {}", clock(SECONDS_PER_QUESTION)), FAINT);
                (
                    Line::from(vec![span(clock(seconds), style), aim]),
                    vec![("1-9", "answer")],
                )
            }
            Stage::Answered(answered) => {
                let lesson = answered.lesson.map(|_| ("l", "read its lesson"));
                (
                    Line::default(),
                    Vec::from_iter([("enter", "next")].into_iter().chain(lesson)),
                )
            }
        };
        keys.push(("esc", "stop"));
        let place = format!("Problem {} of {}", self.number, self.problems);
        Chrome {
            heading: [
                (span("Quiz", STRONG).into(), corner),
                (span(place, FAINT).into(), Line::default()),
            ],
            status: Line::default(),
            keys,
        }
    }

    pub(super) fn panes(&self, size: BodySize) -> Vec<Text<'static>> {
        if let Some(reading) = &self.reading {
            return reading.panes(size);
        }
        let panes = size.pane_count(2);
        let width = size.pane_width(panes);
        let (question, text) = match &self.stage {
            Stage::Asking(question, _) => (question, quiz::question(question, width)),
            Stage::Answered(answered) => (&answered.question, quiz::answer(answered, width)),
        };
        let problem = quiz::problem(question, width);
        if panes == 2 {
            return vec![problem, text];
        }
        let mut page = Page::new(width);
        page.lines(text);
        page.line(span("╌".repeat(width), FAINT));
        page.lines(problem);
        vec![page.finish()]
    }
}
