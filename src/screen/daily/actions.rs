//! What can be done to an attempt.

use anyhow::{Context, Result};
use chrono::TimeDelta;

use super::{AttemptPage, AttemptSummary, Browser, DailyScreen, Mode};
use crate::catalogue::Drill;
use crate::lang::Language;
use crate::practice::{ActiveAttempt, ClosedAttempt, Guidance, Lesson, StartOptions};
use crate::record::Rating;
use crate::schedule::PlanRequest;
use crate::screen::Editor;
use crate::view::page::span;
use crate::view::style::{NOTICE, PLAIN};

/// A key shows that the learner is there. Recording that writes to the disk, so it is done at most
/// this often.
const ACTIVITY_INTERVAL: TimeDelta = TimeDelta::seconds(10);

impl<'a> DailyScreen<'_, 'a> {
    /// Opens the first drill of the plan, or shows the day if there is none. With `more`, the plan
    /// may go beyond the day's minutes.
    pub(super) fn start_next(&mut self, more: bool) -> Result<()> {
        if let Some(open) = self.practice.unfinished(self.now())? {
            return self.start(open.drill, "");
        }
        let plan = self
            .practice
            .plan(&PlanRequest { topic: None, more }, self.now())?;
        if let Some(first) = plan.drills.first() {
            let drill = self
                .practice
                .drill(&first.drill)
                .context("the plan has an unknown drill")?;
            return self.start(drill, &first.reason.to_string());
        }
        if more {
            self.show_message(
                "Nothing is left to offer today, but any drill can be started from the list.",
            );
        }
        self.show(Mode::Today);
        self.refresh_day()
    }

    pub(super) fn start(&mut self, drill: &'a Drill, reason: &str) -> Result<()> {
        let under_way = self.practice.under_way(drill, self.now())?;
        let language = under_way.map_or(self.setup.language, |open| open.language);
        self.start_in(drill, language, reason, Guidance::AsPlanned)
    }

    pub(super) fn start_in(
        &mut self,
        drill: &'a Drill,
        language: &'static dyn Language,
        reason: &str,
        guidance: Guidance,
    ) -> Result<()> {
        let options = StartOptions {
            language,
            reason,
            interview: false,
            guidance,
        };
        let is_resumed = self.practice.under_way(drill, self.now())?.is_some();
        let open = self.practice.start(drill, options, self.now())?;
        let introduction = self.practice.introduction(&open, is_resumed, self.now())?;
        self.adopt_attempt(open)?;
        self.introduce(introduction)
    }

    /// Restarts the drill in the installed language that has this number.
    pub(super) fn change_language(&mut self, digit: char) -> Result<()> {
        let mut numbered = self.setup.tools.installed().into_iter().zip('1'..);
        let Some((language, _)) = numbered.find(|&(_, number)| number == digit) else {
            return Ok(());
        };
        let (drill, name) = (self.attempt()?.open.drill, language.about().name);
        self.start_in(drill, language, "", Guidance::Unasked)?;
        if name != self.setup.language.about().name {
            self.show_message(&format!(
                "The old file is kept. `etude config language {name}` changes all new drills."
            ));
        }
        Ok(())
    }

    /// Notices an attempt that a command in another terminal has changed, closed or replaced.
    pub(super) fn reload_attempt(&mut self) -> Result<()> {
        let now = self.now();
        let Some(attempt) = &mut self.attempt else {
            return Ok(());
        };
        match self.practice.current(now)? {
            Some(open) if open.state == attempt.open.state => {}
            Some(open) if attempt.is_same_attempt(&open) => {
                attempt.open = open;
                self.body.invalidate();
            }
            // A mock interview has begun elsewhere. This screen would grade its saves on every case.
            Some(open) if open.state.interview => self.yield_to_other_screen(),
            Some(open) => self.adopt_attempt(open)?,
            None => {
                let had_passed = attempt.open.has_passed();
                self.forget_attempt();
                self.show(Mode::Today);
                // A slow pass also ends with its day.
                if !had_passed {
                    self.show_message("The attempt was closed by another command.");
                }
                self.refresh_day()?;
            }
        }
        Ok(())
    }

    /// Stops watching and grading. The attempt itself is left as it is.
    pub(super) fn forget_attempt(&mut self) {
        self.checker.stop_watching();
        self.attempt = None;
    }

    pub(super) fn yield_to_other_screen(&mut self) {
        self.forget_attempt();
        self.show(Mode::TakenOver);
    }

    /// Notes that the learner is there, which also ends a pause.
    pub(super) fn record_activity(&mut self) -> Result<()> {
        let now = self.now();
        if let Some(AttemptPage { open, .. }) = &mut self.attempt
            && (open.state.paused || now - open.state.active_at > ACTIVITY_INTERVAL)
        {
            *open = self.practice.record_activity(now)?;
        }
        Ok(())
    }

    pub(super) fn pause(&mut self) -> Result<()> {
        self.attempt()?.open = self.practice.pause(self.now())?;
        self.show(Mode::Paused);
        Ok(())
    }

    pub(super) fn edit_beside(&mut self) -> Result<()> {
        let (editor, open) = self.prepare_to_edit()?;
        match editor.fits_beside() {
            true => editor.open_beside(&open),
            false => self.edit(),
        }
    }

    fn prepare_to_edit(&mut self) -> Result<(Editor, ActiveAttempt<'a>)> {
        self.show_attempt();
        let editor = Editor::choose(self.setup.editor.as_deref())?;
        // This also writes the file again if it has gone.
        let drill = self.attempt()?.open.drill;
        self.start(drill, "")?;
        Ok((editor, self.attempt()?.open.clone()))
    }

    pub(super) fn edit(&mut self) -> Result<()> {
        let (editor, open) = self.prepare_to_edit()?;
        editor.open(&open, self.screen)?;
        if self.screen.editor_has_terminal() {
            // A pass must not close the attempt while the editor has its file open.
            self.checker.cancel();
        }
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Result<()> {
        self.attempt()?.open = self.practice.hint(self.now())?;
        self.show(Mode::Attempt);
        Ok(())
    }

    pub(super) fn skip(&mut self) -> Result<()> {
        let (open, _) = self.practice.skip(self.now())?;
        self.forget_attempt();
        self.show(Mode::Today);
        self.show_message(&format!(
            "Put {} off until tomorrow.",
            open.drill.manifest().title
        ));
        self.start_next(false)
    }

    /// Leaves a new drill that the learner can already do.
    pub(super) fn skip_as_known(&mut self) -> Result<()> {
        let (open, _) = self.practice.skip(self.now())?;
        self.forget_attempt();
        self.show(Mode::Today);
        let (ids, title) = ([open.drill.id.clone()], &open.drill.manifest().title);
        self.practice.set_known(&ids, true, self.now())?;
        self.show_message(&format!(
            "Marked {title} as known. To take it back, find it with `b` and press `i`."
        ));
        self.start_next(false)
    }

    pub(super) fn course_changed(&mut self, message: &str) -> Result<()> {
        self.show_message(message);
        if self.practice.current(self.now())?.is_none() {
            self.forget_attempt();
        }
        self.refresh_day()
    }

    pub(super) fn give_up(&mut self) -> Result<()> {
        let report = self
            .attempt()?
            .report
            .as_ref()
            .filter(|it| it.falls_short());
        let findings = report.map(|report| report.findings());
        let (closed, lesson) = self.practice.give_up(self.now())?;
        self.show_summary(closed, lesson, findings.unwrap_or_default())
    }

    pub(super) fn done(&mut self, rating: Rating) -> Result<()> {
        let (closed, lesson) = self.practice.done(rating, self.now())?;
        self.show_summary(closed, lesson, String::new())
    }

    /// Starts the drill from a fresh stub, even where a slow pass could still be improved.
    pub(super) fn start_again(
        &mut self,
        drill: &'a Drill,
        language: &'static dyn Language,
    ) -> Result<()> {
        self.practice
            .end_slow_passes(|state| state.drill == drill.id, self.now())?;
        self.start_in(
            drill,
            language,
            "Once more, from memory.",
            Guidance::Unasked,
        )
    }

    pub(super) fn restore_stub(&mut self) -> Result<()> {
        self.attempt()?.open = self.practice.restore_stub(self.now())?;
        self.show(Mode::Attempt);
        self.show_message("The stub is back. Reload the file in your editor before you type.");
        Ok(())
    }

    pub(super) fn browse(&mut self) -> Result<()> {
        if self.attempt.is_some() {
            self.pause()?;
        }
        let open = self.attempt.as_ref().map(|attempt| attempt.open.drill);
        self.show(Mode::Browse(Browser::new(self.practice, open, self.now())?));
        Ok(())
    }

    pub(super) fn show_day(&mut self) -> Result<()> {
        if self.attempt.is_some() {
            self.pause()?;
        }
        self.show(Mode::Today);
        self.refresh_day()
    }

    pub(super) fn show_sheet(&mut self) -> Result<()> {
        if self.attempt.is_some() && !matches!(self.mode, Mode::Today) {
            self.pause()?;
        }
        let sheet = self.practice.sheet(self.now())?;
        self.show_over(|earlier| Mode::Sheet(sheet, earlier));
        Ok(())
    }

    /// Keeps the scroll position if the attempt is already shown.
    pub(super) fn show_attempt(&mut self) {
        self.question = None;
        if !matches!(self.mode, Mode::Attempt) {
            self.show(Mode::Attempt);
        }
    }

    pub(super) fn attempt(&mut self) -> Result<&mut AttemptPage<'a>> {
        self.attempt.as_mut().context("no attempt is open")
    }

    pub(super) fn show_message(&mut self, message: &str) {
        self.message = Some(span(message, PLAIN).into());
    }

    /// Shows this attempt and watches its file, in place of any other.
    fn adopt_attempt(&mut self, open: ActiveAttempt<'a>) -> Result<()> {
        if let Some(attempt) = self
            .attempt
            .as_mut()
            .filter(|attempt| attempt.is_same_attempt(&open))
        {
            attempt.open = open;
            self.show_attempt();
            return Ok(());
        }
        self.forget_attempt();
        if open.drill.is_judged()
            && let Err(error) = self.setup.tools.tool(open.language.about())
        {
            self.message = Some(span(format!("{error:#}"), NOTICE).into());
        }
        self.checker.watch(&open)?;
        let (id, now) = (&open.drill.id, self.now());
        let status = self
            .practice
            .with_schedule(now, |_, schedule| schedule.status(id))?;
        self.attempt = Some(AttemptPage::new(open, status, self.setup.editor.as_deref()));
        self.show(Mode::Attempt);
        self.refresh_day()
    }

    pub(super) fn show_summary(
        &mut self,
        closed: ClosedAttempt<'a>,
        lesson: Lesson<'a>,
        findings: String,
    ) -> Result<()> {
        self.forget_attempt();
        self.show(Mode::Today);
        self.message = None;
        self.refresh_day()?;
        let summary = AttemptSummary::new(self.practice, closed, lesson, findings)?;
        self.show(Mode::Summary(Box::new(summary)));
        Ok(())
    }
}
