//! Bare `etude`: today's practice, on the full screen.

mod actions;
mod attempt;
mod browser;
mod checks;
mod day;
mod draw;
mod help;
mod inspect;
mod keys;
mod learning;
mod lock;
mod summary;
mod typing;

use std::{mem, thread};

use anyhow::Result;
use ratatui::text::Line;

use super::layout::error_line;
use super::reading::Reading;
use super::{Body, Checker, QuizRound, Screen, ScreenEvent, ScreenSetup, Stepper, Trigger};
use crate::lang::Packages;
use crate::practice::{ActiveAttempt, Lesson, Practice, Sheet};
use crate::record::Moment;
use crate::view::page::span;
use crate::view::style::NOTICE;
use attempt::AttemptPage;
use browser::Browser;
use day::DaySummary;
use lock::ScreenLock;
use summary::AttemptSummary;
use typing::Typing;

struct DailyScreen<'scope, 'a> {
    practice: &'a Practice<'a>,
    setup: &'a ScreenSetup<'a>,
    screen: &'scope mut Screen,
    checker: Checker<'scope, 'a>,
    lock: ScreenLock,
    day: DaySummary,
    /// The open attempt, which stays open in most modes.
    attempt: Option<AttemptPage<'a>>,
    mode: Mode<'a>,
    body: Body,
    /// Takes the place of the status until the next key or save.
    message: Option<Line<'static>>,
    /// What the next key answers.
    question: Option<Question>,
    /// While it is there, it takes every key.
    typing: Option<Typing<'a>>,
}

/// What the screen is showing, which also decides what the keys do.
enum Mode<'a> {
    Attempt,
    Paused,
    Lesson(Lesson<'a>),
    /// With the mode to go back to.
    Reading(Reading<'a>, Box<Self>),
    Quiz(Box<QuizRound<'a>>),
    /// With the mode to go back to.
    Trace(Box<Stepper<'a>>, Box<Self>),
    Sheet(Sheet, Box<Self>),
    Summary(Box<AttemptSummary<'a>>),
    Today,
    Browse(Browser<'a>),
    /// The list of keys, with the mode to go back to.
    Help(Box<Self>),
    /// A newer `etude` has taken over.
    TakenOver,
}

/// A question in the status line. An action that would make the rating `again` is confirmed first.
#[derive(Clone, Copy)]
enum Question {
    LastHint,
    Learn,
    TraceModel,
    GiveUp,
    Guide,
    Install(&'static Packages),
    /// Answered with the number of an installed language.
    Language,
}

/// How the screen was left. The open attempt is paused either way.
pub enum DailyEnd {
    /// With the message to print once the terminal is restored.
    Quit(String),
    /// The learner asked for the options, after which the screen starts again.
    Options,
}

pub fn run<'a>(
    screen: &mut Screen,
    practice: &'a Practice<'a>,
    setup: &'a ScreenSetup<'a>,
) -> Result<DailyEnd> {
    practice.sync();
    let day = DaySummary::load(practice, (setup.clock)())?;
    thread::scope(|threads| {
        let mut app = DailyScreen {
            practice,
            setup,
            checker: Checker::new(threads, &setup.tools, screen),
            screen,
            lock: ScreenLock::new(setup.data_folder),
            day,
            attempt: None,
            mode: Mode::Today,
            body: Body::default(),
            message: None,
            question: None,
            typing: None,
        };
        app.take_over()?;
        let wants_options = app.run_loop();
        let farewell = app.quit()?;
        Ok(match wants_options {
            true => DailyEnd::Options,
            false => DailyEnd::Quit(farewell),
        })
    })
}

impl<'a> DailyScreen<'_, 'a> {
    /// Returns whether it was left for the options.
    fn run_loop(&mut self) -> bool {
        loop {
            let notices = self.practice.take_notices();
            if !notices.is_empty() {
                self.message = Some(span(notices.join("; "), NOTICE).into());
            }
            self.draw();
            let handled = match self.screen.next_event() {
                ScreenEvent::Quit | ScreenEvent::Interrupt => return false,
                ScreenEvent::Key(key) if self.is_quit(key) => return false,
                ScreenEvent::Key(key) if self.opens_options(key) => return true,
                ScreenEvent::Key(key) => self.press(key),
                ScreenEvent::Saved => self.file_changed(Trigger::Save),
                ScreenEvent::EditorClosed(status) => self.editor_closed(status),
                ScreenEvent::CheckFinished => self.check_finished(),
                ScreenEvent::Suspend => self.suspend(),
                ScreenEvent::Paste(text) => self.paste(&text),
                ScreenEvent::Tick => self.tick(),
            };
            if let Err(error) = handled {
                self.message = Some(error_line(&error));
            }
        }
    }

    /// Takes over from any other `etude`, and goes on with the open attempt or the day's list.
    fn take_over(&mut self) -> Result<()> {
        let last_seen = self.lock.acquire(self.now());
        self.practice.resume_improvement(self.now())?;
        let Some(open) = self.practice.current(self.now())? else {
            return self.start_next(false);
        };
        // The screen that had the attempt was killed or is still up, and so has not paused it. The
        // attempt's clock stops at the time when that screen last renewed the lock.
        if let Some(at) = last_seen.filter(|&at| !open.state.paused && open.state.active_at <= at) {
            self.practice.pause(at.min(self.now()))?;
        }
        self.start(open.drill, "")?;
        // The learner may have left in the middle of a primer or the lesson.
        let has_begun = !open.state.guided || !open.is_untouched();
        self.introduce(self.practice.introduction(&open, has_begun, self.now())?)
    }

    /// Pauses the attempt and releases the lock, unless another screen has taken over.
    fn quit(&mut self) -> Result<String> {
        if matches!(self.mode, Mode::TakenOver) || !self.lock.is_held() {
            return Ok(String::new());
        }
        let is_shown = |open: &ActiveAttempt| {
            self.attempt
                .as_ref()
                .is_some_and(|attempt| attempt.is_same_attempt(open))
        };
        let open = self.practice.current(self.now())?.filter(is_shown);
        if open.is_some() {
            self.practice.pause(self.now())?;
        }
        self.lock.release();
        Ok(self
            .day
            .farewell(open.as_ref().filter(|open| !open.has_passed())))
    }

    /// Renews the lock, and notices a new day and what other processes did to the attempt.
    fn tick(&mut self) -> Result<()> {
        if matches!(self.mode, Mode::TakenOver) || !self.lock.needs_renewal() {
            return Ok(());
        }
        if !self.lock.is_held() {
            self.yield_to_other_screen();
            return Ok(());
        }
        self.lock.acquire(self.now());
        if self.day.is_over(self.now()) {
            self.refresh_day()?;
        }
        self.reload_attempt()
    }

    fn suspend(&mut self) -> Result<()> {
        if self.attempt.is_some() {
            self.pause()?;
        }
        self.screen.suspend();
        Ok(())
    }

    fn draw(&mut self) {
        let chrome = self.chrome();
        let (mode, attempt, day) = (&self.mode, self.attempt.as_ref(), &self.day);
        self.screen.draw(&chrome, &mut self.body, |size| {
            draw::panes(mode, attempt, day, size, self.checker.so_far())
        });
    }

    fn show(&mut self, mode: Mode<'a>) {
        (self.mode, self.question) = (mode, None);
        self.body.reset();
    }

    /// Shows a mode from which the learner comes back to the present one.
    fn show_over(&mut self, mode: impl FnOnce(Box<Mode<'a>>) -> Mode<'a>) {
        let earlier = mem::replace(&mut self.mode, Mode::Today);
        self.show(mode(Box::new(earlier)));
    }

    fn go_back(&mut self) {
        match mem::replace(&mut self.mode, Mode::Today) {
            Mode::Help(earlier)
            | Mode::Trace(_, earlier)
            | Mode::Sheet(_, earlier)
            | Mode::Reading(_, earlier) => self.show(*earlier),
            mode => self.mode = mode,
        }
    }

    fn refresh_day(&mut self) -> Result<()> {
        self.day = DaySummary::load(self.practice, self.now())?;
        self.body.invalidate();
        Ok(())
    }

    fn now(&self) -> Moment {
        (self.setup.clock)()
    }
}
