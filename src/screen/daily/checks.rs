//! When the daily screen checks the scratch file, and what it does with the result.

use std::io;
use std::process::ExitStatus;

use anyhow::Result;

use super::{DailyScreen, Mode, Question};
use crate::process::MissingLibrary;
use crate::screen::{Cases, CheckRequest, FinishedCheck, Trigger};

impl DailyScreen<'_, '_> {
    pub(super) fn editor_closed(&mut self, status: io::Result<ExitStatus>) -> Result<()> {
        self.file_changed(Trigger::EditorClosed)?;
        let status = status?;
        if !status.success() && !self.checker.is_running() {
            let advice = "`etude config editor NAME` names another";
            self.show_message(&format!("The editor ended with {status}; {advice}."));
        }
        Ok(())
    }

    /// Stores the file's code with the attempt, and checks it if it is new.
    pub(super) fn file_changed(&mut self, trigger: Trigger) -> Result<()> {
        if !self.lock.is_held() {
            return Ok(());
        }
        self.reload_attempt()?;
        if self.attempt.is_none() {
            return Ok(());
        }
        let open = self.practice.record_activity(self.now())?;
        if !open.drill.is_judged() {
            self.attempt()?.open = open;
            self.show_message("Saved. When you are done, press 1 to 4 to say how it went.");
            return Ok(());
        }
        let should_check = self.checker.should_check(trigger, &open, self.screen);
        let is_old_code = open.state.is_old_code;
        self.attempt()?.open = open;
        if is_old_code {
            return self.hold_old_code();
        }
        if should_check? {
            self.check(trigger)?;
        }
        Ok(())
    }

    /// Leaves the file ungraded until the learner says whether they wrote it just now.
    fn hold_old_code(&mut self) -> Result<()> {
        self.checker.cancel();
        let open = self.practice.note_old_code(self.now())?;
        let attempt = self.attempt()?;
        (attempt.open, attempt.report, attempt.latest_run) = (open, None, None);
        self.show(Mode::Attempt);
        Ok(())
    }

    pub(super) fn check(&mut self, trigger: Trigger) -> Result<()> {
        self.start_check(CheckRequest::new(trigger, Cases::All))
    }

    /// The check costs as little as a save, since the key that asked for it was about the download.
    pub(super) fn install_and_check(&mut self) -> Result<()> {
        self.start_check(CheckRequest {
            installs: true,
            ..CheckRequest::new(Trigger::Save, Cases::All)
        })
    }

    fn start_check(&mut self, request: CheckRequest) -> Result<()> {
        let check = self
            .practice
            .begin_check(request.trigger.cost(), self.now())?;
        self.attempt()?.open = check.open.clone();
        if check.open.is_untouched() {
            self.show_message("The file is still the stub. Press `e`, write your code, and save.");
            return Ok(());
        }
        self.checker.start(check, request)?;
        self.message = None;
        self.show_attempt();
        Ok(())
    }

    /// Records the check, and shows its verdict or, after a pass, the summary of the attempt.
    pub(super) fn check_finished(&mut self) -> Result<()> {
        let finished = self.checker.take_finished();
        if finished.as_ref().is_err_and(|it| it.is::<MissingLibrary>())
            && let Some(packages) = self.attempt()?.open.language.packages()
        {
            self.question = Some(Question::Install(packages));
            return Ok(());
        }
        let Some(FinishedCheck {
            request,
            check,
            report,
        }) = finished?
        else {
            return Ok(());
        };
        if let Cases::One(input) = request.cases {
            self.attempt()?.latest_run = Some((input, report));
            self.body.reset();
            return Ok(());
        }
        let checked = self.practice.finish_check(check, report, self.now())?;
        let open = checked.open;
        // After a slow pass the attempt stays on the screen, with the solution still unseen.
        if let Some(closed) = checked.closed.filter(|_| !open.has_passed()) {
            let lesson = self
                .practice
                .lesson(open.drill, open.language, self.now())?;
            return self.show_summary(closed, lesson, checked.report.findings());
        }
        let (attempt, has_passed) = (self.attempt()?, checked.report.falls_short());
        (attempt.open, attempt.report) = (open, Some(checked.report));
        (attempt.is_case_withheld, attempt.latest_run) = (checked.withheld, None);
        if has_passed {
            self.refresh_day()?;
        }
        if matches!(self.mode, Mode::Attempt) {
            self.body.reset();
        }
        Ok(())
    }
}
