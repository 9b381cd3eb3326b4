//! Bare `etude`: today's practice, on the full screen.

mod actions;
mod browser;
mod day;
mod ended;
mod help;
mod keys;
mod scenes;
mod seat;
mod welcome;
mod work;

use std::thread;

use anyhow::Result;
use ratatui::text::Line;

pub use welcome::welcome;

use super::Stepper;
use super::page::span;
use super::screen::{Body, Event, Grader, Screen, Setup};
use super::style::{BAD, NOTICE};
use crate::practice::{ActiveAttempt, Lesson, Practice};
use crate::record::Moment;
use browser::Browser;
use day::Day;
use ended::Ended;
use seat::Seat;
use work::Work;

struct App<'scope, 'a> {
    practice: &'a Practice<'a>,
    setup: &'a Setup<'a>,
    screen: Screen,
    grader: Grader<'scope, 'a>,
    seat: Seat,
    day: Day,
    /// The open attempt, which stays open behind most views.
    work: Option<Work<'a>>,
    view: View<'a>,
    body: Body,
    /// Takes the place of the status until the next key or save.
    message: Option<Line<'static>>,
    /// What the next key answers.
    question: Option<Question>,
}

enum View<'a> {
    Work,
    Paused,
    Lesson(Lesson<'a>),
    Trace(Stepper<'a>),
    Ended(Box<Ended<'a>>),
    Today,
    Browse(Browser<'a>),
    /// With the view to go back to.
    Help(Box<Self>),
    /// A newer `etude` has taken over.
    Elsewhere,
}

/// Whatever would make the rating `again` is asked about first.
#[derive(Clone, Copy)]
enum Question {
    LastHint,
    Learn,
    GiveUp,
    /// Answered with the number of an installed language.
    Language,
}

/// Returns what to say once the terminal is restored.
pub fn run<'a>(screen: Screen, practice: &'a Practice<'a>, setup: &'a Setup<'a>) -> Result<String> {
    practice.sync();
    let day = Day::of(practice, (setup.clock)())?;
    thread::scope(|threads| {
        let mut app = App {
            practice,
            setup,
            grader: Grader::new(threads, setup.tools.clone(), screen.sender()),
            screen,
            seat: Seat::new(setup.data),
            day,
            work: None,
            view: View::Today,
            body: Body::default(),
            message: None,
            question: None,
        };
        app.sit_down()?;
        app.serve();
        app.stand_up()
    })
}

impl<'a> App<'_, 'a> {
    fn serve(&mut self) {
        loop {
            let notices = self.practice.take_notices();
            if !notices.is_empty() {
                self.message = Some(span(notices.join("; "), NOTICE).into());
            }
            self.draw();
            let handled = match self.screen.next() {
                Event::Quit => return,
                Event::Key(key) if self.is_quit(key) => return,
                Event::Key(key) => self.press(key),
                Event::Saved => self.saved(),
                Event::EditorClosed(status) => self.editor_closed(status),
                Event::Graded => self.graded(),
                Event::Suspend => self.suspend(),
                Event::Tick => self.tick(),
            };
            if let Err(error) = handled {
                self.message = Some(span(format!("{error:#}"), BAD).into());
            }
        }
    }

    /// Takes over from any other `etude`, and goes on with the open attempt or the day's list.
    fn sit_down(&mut self) -> Result<()> {
        let last_seen = self.seat.take(self.now());
        let Some(open) = self.practice.current()? else {
            return self.next(false);
        };
        // The screen that had it was killed, or is still up: its clock stops at its last sign.
        if let Some(at) = last_seen.filter(|&at| !open.state.paused && open.state.active_at <= at) {
            self.practice.pause(at.min(self.now()))?;
        }
        self.start(open.drill, "")
    }

    fn stand_up(&mut self) -> Result<String> {
        if matches!(self.view, View::Elsewhere) || !self.seat.is_mine() {
            return Ok(String::new());
        }
        let is_shown = |open: &ActiveAttempt| self.work.as_ref().is_some_and(|work| work.is(open));
        let open = self.practice.current()?.filter(is_shown);
        if open.is_some() {
            self.practice.pause(self.now())?;
        }
        self.seat.leave();
        Ok(self.day.farewell(open.as_ref()))
    }

    /// Keeps up with the date, and with what other processes do to the attempt.
    fn tick(&mut self) -> Result<()> {
        if matches!(self.view, View::Elsewhere) || !self.seat.is_due() {
            return Ok(());
        }
        if !self.seat.is_mine() {
            self.stand_by();
            return Ok(());
        }
        self.seat.take(self.now());
        if self.day.is_over(self.now()) {
            self.refresh_day()?;
        }
        self.follow()
    }

    fn suspend(&mut self) -> Result<()> {
        if self.work.is_some() {
            self.pause()?;
        }
        self.screen.suspend();
        Ok(())
    }

    fn draw(&mut self) {
        let scene = self.scene();
        let (view, work, day) = (&self.view, self.work.as_ref(), &self.day);
        self.screen.draw(&scene, &mut self.body, |room| {
            scenes::panes(view, work, day, room)
        });
    }

    fn show(&mut self, view: View<'a>) {
        (self.view, self.question) = (view, None);
        self.body.restart();
    }

    fn refresh_day(&mut self) -> Result<()> {
        self.day = Day::of(self.practice, self.now())?;
        self.body.refresh();
        Ok(())
    }

    fn now(&self) -> Moment {
        (self.setup.clock)()
    }
}
