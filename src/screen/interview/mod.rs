//! `etude interview`, on the full screen. Until the debrief, nothing names a problem, its topic,
//! its blocks or a mistake.

mod draw;

use std::thread;

use anyhow::{Context, Result};
use chrono::TimeDelta;
use ratatui::text::Line;

use super::layout::error_line;
use super::{
    Body, Cases, CheckRequest, Checker, Editor, FinishedCheck, Key, LineInput, Screen, ScreenEvent,
    ScreenSetup, Trigger, Typed,
};
use crate::grade::read_source;
use crate::judge::GradeReport;
use crate::practice::{ActiveAttempt, Interview, Practice};
use crate::record::Moment;
use crate::view::page::span;
use crate::view::style::{GOOD, NOTICE};
use crate::view::words::clock;

/// In an interview, time without keys or saves is spent thinking and must not be left out as time
/// away. So activity is recorded this often, whatever the learner does.
const ACTIVITY_INTERVAL: TimeDelta = TimeDelta::seconds(20);

struct InterviewScreen<'scope, 'a, 'i> {
    practice: &'a Practice<'a>,
    setup: &'a ScreenSetup<'a>,
    interview: &'i mut Interview<'a>,
    screen: Screen,
    checker: Checker<'scope, 'a>,
    /// The latest verdict, with the cases that were run for it.
    report: Option<(GradeReport, Cases)>,
    body: Body,
    message: Option<Line<'static>>,
    /// What `y` would do.
    question: Option<Question>,
    /// An input to run, while it is being typed.
    typing: Option<LineInput>,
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
    setup: &'a ScreenSetup<'a>,
    interview: &mut Interview<'a>,
) -> Result<()> {
    thread::scope(|threads| {
        let mut app = InterviewScreen {
            practice,
            setup,
            interview,
            checker: Checker::new(threads, &setup.tools, &screen),
            screen,
            report: None,
            body: Body::default(),
            message: None,
            question: None,
            typing: None,
        };
        app.show_problem()?;
        app.run_loop()
    })
}

impl<'a> InterviewScreen<'_, 'a, '_> {
    fn run_loop(&mut self) -> Result<()> {
        while self.interview.open.is_some() {
            self.draw();
            let event = self.screen.next_event();
            // Whatever is done next must be done to this problem, not to one opened elsewhere.
            if !matches!(event, ScreenEvent::Tick) || self.activity_is_due() {
                self.keep_attempt_active()?;
            }
            let handled = match event {
                ScreenEvent::Quit | ScreenEvent::Interrupt => {
                    return self.practice.pause(self.now()).map(drop);
                }
                ScreenEvent::Key(key) => self.press(key),
                ScreenEvent::Saved => self.file_changed(Trigger::Save),
                ScreenEvent::EditorClosed(status) => status
                    .map_err(Into::into)
                    .and_then(|_| self.file_changed(Trigger::EditorClosed)),
                ScreenEvent::CheckFinished => self.check_finished(),
                ScreenEvent::Suspend => {
                    self.screen.suspend();
                    Ok(())
                }
                ScreenEvent::Paste(text) => {
                    self.typing.iter_mut().for_each(|line| line.paste(&text));
                    Ok(())
                }
                ScreenEvent::Tick => Ok(()),
            };
            if let Err(error) = handled {
                self.message = Some(error_line(&error));
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<()> {
        self.message = None;
        if let Some(line) = &mut self.typing {
            match line.press(key) {
                Typed::Editing => return Ok(()),
                Typed::Entered(typed) => {
                    self.checker.start_run(self.practice, &typed, self.now())?
                }
                Typed::Cancelled => {}
            }
            self.typing = None;
            self.interview.open = Some(self.practice.record_activity(self.now())?);
            return Ok(());
        }
        if let Some(question) = self.question.take() {
            return if key == Key::Char('y') {
                self.answer(question)
            } else {
                Ok(())
            };
        }
        match key {
            Key::Char('e') if !self.is_time_up() => return self.edit(),
            Key::Char('c') if !self.is_submitting() => {
                return self.check(Trigger::Key, Cases::Examples);
            }
            Key::Char('x') if !self.is_submitting() => {
                self.typing = Some(LineInput::for_case(self.open()?));
            }
            Key::Char('s') if !self.is_submitting() => self.question = Some(Question::Submit),
            Key::Char('g') => self.question = Some(Question::GiveUp),
            Key::Char('q') => self.question = Some(Question::End),
            _ => drop(self.body.scroll(key)),
        }
        Ok(())
    }

    fn answer(&mut self, question: Question) -> Result<()> {
        if matches!(question, Question::Submit) {
            return self.check(Trigger::Key, Cases::All);
        }
        self.checker.cancel();
        self.interview.give_up(self.practice, self.now())?;
        if matches!(question, Question::GiveUp) {
            self.interview
                .open_next_if_time_is_left(self.practice, self.now())?;
            self.show_problem()?;
        }
        Ok(())
    }

    fn edit(&mut self) -> Result<()> {
        let editor = Editor::choose(self.setup.editor.as_deref())?;
        // A pass must not close the problem while the editor has its file open.
        anyhow::ensure!(!self.is_submitting(), "wait for the verdict first");
        editor.open(&self.open()?.clone(), &mut self.screen)
    }

    /// Runs the examples on new code, unless that would cancel a submission.
    fn file_changed(&mut self, trigger: Trigger) -> Result<()> {
        let open = self.open()?;
        if self.checker.should_check(trigger, open, &self.screen)? && !self.is_submitting() {
            self.check(trigger, Cases::Examples)?;
        }
        Ok(())
    }

    fn check(&mut self, trigger: Trigger, cases: Cases) -> Result<()> {
        let check = self.practice.begin_check(trigger.cost(), self.now())?;
        self.report = None;
        self.body.invalidate();
        self.checker.start(check, CheckRequest::new(trigger, cases))
    }

    /// Shows the verdict. Only a submission, which runs all cases, is recorded.
    fn check_finished(&mut self) -> Result<()> {
        let Some(FinishedCheck {
            request,
            check,
            mut report,
        }) = self.checker.take_finished()?
        else {
            return Ok(());
        };
        self.body.reset();
        if request.cases == Cases::All {
            let now = self.now();
            let checked = self.practice.finish_check(check, report, now)?;
            self.interview
                .record_submission(self.practice, &checked, now)?;
            if let Some(closed) = checked.closed {
                self.show_problem()?;
                let time = clock(closed.attempt.seconds.unwrap_or(0));
                self.message =
                    Some(span(format!("✓ Accepted in {time}. Here is the next."), GOOD).into());
                return Ok(());
            }
            if self.is_time_up() {
                return self.interview.give_up(self.practice, now);
            }
            report = checked.report;
        }
        self.report = Some((report, request.cases));
        Ok(())
    }

    /// Shows the open problem, and watches its file.
    fn show_problem(&mut self) -> Result<()> {
        if let Some(open) = &self.interview.open {
            self.checker.watch(open)?;
        }
        self.report = None;
        self.body.reset();
        Ok(())
    }

    /// Stores new code and records activity. Fails if another process has taken the attempt away.
    fn keep_attempt_active(&mut self) -> Result<()> {
        let current = self
            .practice
            .current(self.now())?
            .map(|open| open.state.token);
        anyhow::ensure!(
            current.as_ref() == Some(&self.open()?.state.token),
            "another etude has closed the problem or set it aside, so the interview is over; \
             your code is kept"
        );
        if self.activity_is_due()
            || self.open()?.state.code != read_source(&self.open()?.path).unwrap_or_default()
        {
            self.interview.open = Some(self.practice.record_activity(self.now())?);
        }
        if let Some(notice) = self.practice.take_notices().pop() {
            self.message = Some(span(notice, NOTICE).into());
        }
        Ok(())
    }

    fn activity_is_due(&self) -> bool {
        self.open()
            .is_ok_and(|open| self.now() - open.state.active_at > ACTIVITY_INTERVAL)
    }

    fn is_submitting(&self) -> bool {
        self.checker
            .running()
            .is_some_and(|request| request.cases == Cases::All)
    }

    fn is_time_up(&self) -> bool {
        self.interview.seconds_left(self.now()) == 0
    }

    fn open(&self) -> Result<&ActiveAttempt<'a>> {
        self.interview.open.as_ref().context("no problem is open")
    }

    fn now(&self) -> Moment {
        (self.setup.clock)()
    }
}
