//! What can be done to an attempt.

use std::io;
use std::process::ExitStatus;

use anyhow::{Context, Result};
use chrono::TimeDelta;

use super::{App, Browser, Ended, View, Work};
use crate::catalogue::Drill;
use crate::lang::Language;
use crate::practice::{ActiveAttempt, Check, Closed, Opening};
use crate::schedule::Request;
use crate::view::Stepper;
use crate::view::page::span;
use crate::view::screen::Editor;
use crate::view::style::{NOTICE, PLAIN};

/// Keys are signs of the learner, but each sign is a write to the disk.
const BETWEEN_SIGNS: TimeDelta = TimeDelta::seconds(10);

impl<'a> App<'_, 'a> {
    /// Opens the first drill of the plan, or shows the day if there is none.
    pub(super) fn next(&mut self, more: bool) -> Result<()> {
        if let Some(open) = self.practice.current()? {
            return self.start(open.drill, "");
        }
        let plan = self
            .practice
            .plan(&Request { topic: None, more }, self.now())?;
        if let Some(first) = plan.drills.first() {
            let drill = self.practice.catalogue.find(&first.drill)?;
            return self.start(drill, &first.reason.to_string());
        }
        if more {
            self.say("Nothing is left to offer today, but any drill can be started from the list.");
        }
        self.show(View::Today);
        self.refresh_day()
    }

    pub(super) fn start(&mut self, drill: &'a Drill, reason: &str) -> Result<()> {
        let under_way = self.practice.under_way(drill)?;
        let language = under_way.map_or(self.setup.language, |open| open.language);
        self.start_in(drill, language, reason)
    }

    pub(super) fn start_in(
        &mut self,
        drill: &'a Drill,
        language: &'static dyn Language,
        reason: &str,
    ) -> Result<()> {
        let opening = Opening {
            language,
            reason,
            interview: false,
        };
        let open = self.practice.start(drill, opening, self.now())?;
        self.pick_up(open)
    }

    pub(super) fn change_language(&mut self, digit: char) -> Result<()> {
        let mut numbered = self.setup.tools.installed().into_iter().zip('1'..);
        let Some((language, _)) = numbered.find(|&(_, number)| number == digit) else {
            return Ok(());
        };
        let (drill, name) = (self.work()?.open.drill, language.about().name);
        self.start_in(drill, language, "")?;
        if name != self.setup.language.about().name {
            self.say(&format!(
                "The old file is kept. `etude config language {name}` changes all new drills."
            ));
        }
        Ok(())
    }

    /// Notices an attempt that a command in another terminal has changed, closed or replaced.
    pub(super) fn follow(&mut self) -> Result<()> {
        let Some(work) = &mut self.work else {
            return Ok(());
        };
        match self.practice.current()? {
            Some(open) if open.state == work.open.state => {}
            Some(open) if work.is(&open) => {
                work.open = open;
                self.body.refresh();
            }
            // Its saves are not to be graded on every case.
            Some(open) if open.state.interview => self.stand_by(),
            Some(open) => self.pick_up(open)?,
            None => {
                self.put_down();
                self.show(View::Today);
                self.say("The attempt was closed by another command.");
                self.refresh_day()?;
            }
        }
        Ok(())
    }

    /// Stops watching and grading. The attempt itself is left as it is.
    pub(super) fn put_down(&mut self) {
        self.grader.stop_watching();
        self.work = None;
    }

    pub(super) fn stand_by(&mut self) {
        self.put_down();
        self.show(View::Elsewhere);
    }

    /// Notes that the learner is there, which also ends a pause.
    pub(super) fn touch(&mut self) -> Result<()> {
        let now = self.now();
        if let Some(Work { open, .. }) = &mut self.work
            && (open.state.paused || now - open.state.active_at > BETWEEN_SIGNS)
        {
            *open = self.practice.touch(now)?;
        }
        Ok(())
    }

    pub(super) fn pause(&mut self) -> Result<()> {
        self.work()?.open = self.practice.pause(self.now())?;
        self.show(View::Paused);
        Ok(())
    }

    pub(super) fn edit(&mut self) -> Result<()> {
        self.show_work();
        let editor = Editor::choose(self.setup.editor.as_deref())?;
        // This also writes the file again if it has gone.
        let drill = self.work()?.open.drill;
        self.start(drill, "")?;
        let open = self.work()?.open.clone();
        editor.open(&open, &mut self.screen)?;
        if self.screen.is_lent() {
            // A pass must not close the attempt under the editor.
            self.grader.cancel();
        }
        Ok(())
    }

    pub(super) fn editor_closed(&mut self, status: io::Result<ExitStatus>) -> Result<()> {
        self.saved()?;
        let status = status?;
        if !status.success() && !self.grader.is_busy() {
            let advice = "`etude config editor NAME` names another";
            self.say(&format!("The editor ended with {status}; {advice}."));
        }
        Ok(())
    }

    /// Checks the file if it is new work. Under a terminal editor that waits for its return.
    pub(super) fn saved(&mut self) -> Result<()> {
        if !self.seat.is_mine() {
            return Ok(());
        }
        self.follow()?;
        if self.work.is_none() {
            return Ok(());
        }
        let open = self.practice.touch(self.now())?;
        let has_news = self.grader.has_news(&open);
        self.work()?.open = open;
        if has_news? && !self.screen.is_lent() {
            self.check()?;
        }
        Ok(())
    }

    pub(super) fn check(&mut self) -> Result<()> {
        let check = self.practice.begin_check(self.now())?;
        self.work()?.open = check.open.clone();
        if check.open.is_untouched() {
            self.say("The file is still the stub. Press `e`, write your code, and save.");
            return Ok(());
        }
        self.grader.start(check, Check::grade);
        self.message = None;
        self.show_work();
        Ok(())
    }

    pub(super) fn graded(&mut self) -> Result<()> {
        let Some((check, report)) = self.grader.take() else {
            return Ok(());
        };
        let checked = self.practice.finish_check(check, report?, self.now())?;
        if let Some(closed) = checked.closed {
            return self.end(closed, &checked.open, checked.report.message);
        }
        let work = self.work()?;
        (work.open, work.report) = (checked.open, Some(checked.report));
        if matches!(self.view, View::Work) {
            self.body.restart();
        }
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Result<()> {
        self.work()?.open = self.practice.hint(self.now())?;
        self.show(View::Work);
        Ok(())
    }

    pub(super) fn learn(&mut self) -> Result<()> {
        let lesson = self.practice.learn(self.now())?;
        self.show(View::Lesson(lesson));
        self.follow()
    }

    /// On the failing case, or else on the first example.
    pub(super) fn trace(&mut self) -> Result<()> {
        let open = &self.work()?.open;
        let drill = open.drill;
        let example = drill.manifest().examples.first();
        let failed = open
            .state
            .last_failure
            .clone()
            .map(|args| (args, "your failing case"));
        let input = failed.or(example.map(|example| (example.args.clone(), "example 1")));
        if let Some((tracer, (args, source))) = drill.tracer().zip(input) {
            let trace = tracer(&args)?;
            self.show(View::Trace(Stepper::new(
                drill,
                args,
                trace,
                source.to_owned(),
            )));
        }
        Ok(())
    }

    pub(super) fn skip(&mut self) -> Result<()> {
        let (open, _) = self.practice.skip(self.now())?;
        self.put_down();
        self.show(View::Today);
        self.say(&format!(
            "Put {} off until tomorrow.",
            open.drill.manifest().title
        ));
        self.next(false)
    }

    pub(super) fn give_up(&mut self) -> Result<()> {
        let open = self.work()?.open.clone();
        let (closed, _) = self.practice.give_up(self.now())?;
        self.end(closed, &open, String::new())
    }

    pub(super) fn browse(&mut self) -> Result<()> {
        if self.work.is_some() {
            self.pause()?;
        }
        let open = self.work.as_ref().map(|work| work.open.drill);
        self.show(View::Browse(Browser::new(self.practice, open, self.now())?));
        Ok(())
    }

    pub(super) fn show_day(&mut self) -> Result<()> {
        if self.work.is_some() {
            self.pause()?;
        }
        self.show(View::Today);
        self.refresh_day()
    }

    /// Keeps the place in the text, if it is in sight already.
    pub(super) fn show_work(&mut self) {
        self.question = None;
        if !matches!(self.view, View::Work) {
            self.show(View::Work);
        }
    }

    pub(super) fn work(&mut self) -> Result<&mut Work<'a>> {
        self.work.as_mut().context("no attempt is open")
    }

    pub(super) fn say(&mut self, message: &str) {
        self.message = Some(span(message, PLAIN).into());
    }

    fn pick_up(&mut self, open: ActiveAttempt<'a>) -> Result<()> {
        if let Some(work) = self.work.as_mut().filter(|work| work.is(&open)) {
            work.open = open;
            self.show_work();
            return Ok(());
        }
        self.put_down();
        if let Err(error) = self.setup.tools.tool(open.language.about()) {
            self.message = Some(span(format!("{error:#}"), NOTICE).into());
        }
        self.grader.watch(&open);
        let is_first = self
            .practice
            .store
            .latest_attempts(&open.drill.id, 1)?
            .is_empty();
        self.work = Some(Work::new(open, is_first, self.setup.editor.is_some()));
        self.show(View::Work);
        self.refresh_day()
    }

    fn end(&mut self, closed: Closed<'a>, open: &ActiveAttempt<'a>, remark: String) -> Result<()> {
        self.put_down();
        self.show(View::Today);
        self.message = None;
        self.refresh_day()?;
        let ended = Ended::new(self.practice, closed, open, remark)?;
        self.show(View::Ended(Box::new(ended)));
        Ok(())
    }
}
