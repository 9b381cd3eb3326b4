//! `etude interview`, on the full screen. Until the debrief, nothing names a problem, its topic,
//! its blocks or a mistake.

mod debrief;
mod scene;

use std::thread;

use anyhow::{Context, Result};
use chrono::TimeDelta;
use ratatui::text::Line;

pub use debrief::debrief;

use super::page::span;
use super::screen::{Body, Editor, Event, Grader, Key, Screen, Setup};
use super::style::{BAD, GOOD, NOTICE};
use super::words::clock;
use crate::grade::read_source;
use crate::judge::GradeReport;
use crate::practice::{ActiveAttempt, Check, Interview, Practice};
use crate::record::Moment;

/// Silence is thought here, never an absence, so the attempt is kept alive this often.
const BETWEEN_SIGNS: TimeDelta = TimeDelta::seconds(20);

struct App<'scope, 'a, 'i> {
    practice: &'a Practice<'a>,
    setup: &'a Setup<'a>,
    interview: &'i mut Interview<'a>,
    screen: Screen,
    grader: Grader<'scope, 'a>,
    /// Of the check under way, or else of the report.
    run: Run,
    report: Option<GradeReport>,
    body: Body,
    message: Option<Line<'static>>,
    /// What `y` would do.
    question: Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Examples,
    Submission,
}

#[derive(Clone, Copy)]
enum Question {
    Submit,
    GiveUp,
    End,
}

/// Returns when no problem is open any more, or, with one still open, when it is interrupted.
pub fn run<'a>(
    screen: Screen,
    practice: &'a Practice<'a>,
    setup: &'a Setup<'a>,
    interview: &mut Interview<'a>,
) -> Result<()> {
    thread::scope(|threads| {
        let mut app = App {
            practice,
            setup,
            interview,
            grader: Grader::new(threads, setup.tools.clone(), screen.sender()),
            screen,
            run: Run::Examples,
            report: None,
            body: Body::default(),
            message: None,
            question: None,
        };
        app.present();
        app.serve()
    })
}

impl<'a> App<'_, 'a, '_> {
    fn serve(&mut self) -> Result<()> {
        while self.interview.open.is_some() {
            self.draw();
            let event = self.screen.next();
            // Whatever is done next must be done to this problem, not to one opened elsewhere.
            if !matches!(event, Event::Tick) || self.sign_is_due() {
                self.touch()?;
            }
            let handled = match event {
                Event::Quit => return self.practice.pause(self.now()).map(drop),
                Event::Key(key) => self.press(key),
                Event::Saved => self.saved(),
                Event::EditorClosed(status) => {
                    status.map_err(Into::into).and_then(|_| self.saved())
                }
                Event::Graded => self.graded(),
                Event::Suspend => {
                    self.screen.suspend();
                    Ok(())
                }
                Event::Tick => Ok(()),
            };
            if let Err(error) = handled {
                self.message = Some(span(format!("{error:#}"), BAD).into());
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<()> {
        self.message = None;
        if let Some(question) = self.question.take() {
            return if key == Key::Char('y') {
                self.answer(question)
            } else {
                Ok(())
            };
        }
        match key {
            Key::Char('e') if !self.is_over() => return self.edit(),
            Key::Char('c') if !self.is_submitting() => return self.check(Run::Examples),
            Key::Char('s') if !self.is_submitting() => self.question = Some(Question::Submit),
            Key::Char('g') => self.question = Some(Question::GiveUp),
            Key::Char('q') => self.question = Some(Question::End),
            _ => drop(self.body.scroll(key)),
        }
        Ok(())
    }

    fn answer(&mut self, question: Question) -> Result<()> {
        if matches!(question, Question::Submit) {
            return self.check(Run::Submission);
        }
        self.grader.cancel();
        self.interview.give_up(self.practice, self.now())?;
        if matches!(question, Question::GiveUp) {
            self.interview.go_on(self.practice, self.now())?;
            self.present();
        }
        Ok(())
    }

    fn edit(&mut self) -> Result<()> {
        let editor = Editor::choose(self.setup.editor.as_deref())?;
        // A pass must not close the problem under the editor.
        anyhow::ensure!(!self.is_submitting(), "wait for the verdict first");
        editor.open(&self.open()?.clone(), &mut self.screen)
    }

    fn saved(&mut self) -> Result<()> {
        if self.grader.has_news(self.open()?)? && !self.screen.is_lent() && !self.is_submitting() {
            self.check(Run::Examples)?;
        }
        Ok(())
    }

    fn check(&mut self, run: Run) -> Result<()> {
        let check = self.practice.begin_check(self.now())?;
        (self.run, self.report) = (run, None);
        self.body.refresh();
        let grade = match run {
            Run::Examples => Check::grade_examples,
            Run::Submission => Check::grade,
        };
        self.grader.start(check, grade);
        Ok(())
    }

    fn graded(&mut self) -> Result<()> {
        let Some((check, report)) = self.grader.take() else {
            return Ok(());
        };
        let mut report = report?;
        self.body.restart();
        if self.run == Run::Submission {
            let now = self.now();
            let checked = self.practice.finish_check(check, report, now)?;
            self.interview.submitted(self.practice, &checked, now)?;
            if let Some(closed) = checked.closed {
                self.present();
                let time = clock(closed.attempt.seconds.unwrap_or(0));
                self.message =
                    Some(span(format!("✓ Accepted in {time}. Here is the next."), GOOD).into());
                return Ok(());
            }
            if self.is_over() {
                return self.interview.give_up(self.practice, now);
            }
            report = checked.report;
        }
        self.report = Some(report);
        Ok(())
    }

    /// Puts the open problem on the screen.
    fn present(&mut self) {
        if let Some(open) = &self.interview.open {
            self.grader.watch(open);
        }
        self.report = None;
        self.body.restart();
    }

    fn touch(&mut self) -> Result<()> {
        let current = self.practice.current()?.map(|open| open.state.token);
        anyhow::ensure!(
            current.as_ref() == Some(&self.open()?.state.token),
            "another etude has closed the problem or set it aside, so the interview is over; \
             your code is kept"
        );
        if self.sign_is_due()
            || self.open()?.state.code != read_source(&self.open()?.path).unwrap_or_default()
        {
            self.interview.open = Some(self.practice.touch(self.now())?);
        }
        if let Some(notice) = self.practice.take_notices().pop() {
            self.message = Some(span(notice, NOTICE).into());
        }
        Ok(())
    }

    fn sign_is_due(&self) -> bool {
        self.open()
            .is_ok_and(|open| self.now() - open.state.active_at > BETWEEN_SIGNS)
    }

    fn is_submitting(&self) -> bool {
        self.run == Run::Submission && self.grader.is_busy()
    }

    fn is_over(&self) -> bool {
        self.interview.seconds_left(self.now()) == 0
    }

    fn open(&self) -> Result<&ActiveAttempt<'a>> {
        self.interview.open.as_ref().context("no problem is open")
    }

    fn now(&self) -> Moment {
        (self.setup.clock)()
    }
}
