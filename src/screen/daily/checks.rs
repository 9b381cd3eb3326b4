//! When the daily screen checks the scratch file, and what it does with the result.

use std::io;
use std::process::ExitStatus;

use anyhow::Result;

use super::{DailyScreen, Mode};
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
        let open = self.practice.touch(self.now())?;
        let should_check = self.checker.should_check(trigger, &open, &self.screen);
        self.attempt()?.open = open;
        if should_check? {
            self.check(trigger)?;
        }
        Ok(())
    }

    pub(super) fn check(&mut self, trigger: Trigger) -> Result<()> {
        let check = self.practice.begin_check(self.now())?;
        self.attempt()?.open = check.open.clone();
        if check.open.is_untouched() {
            self.show_message("The file is still the stub. Press `e`, write your code, and save.");
            return Ok(());
        }
        let cases = Cases::All;
        self.checker.start(check, CheckRequest { trigger, cases });
        self.message = None;
        self.show_attempt();
        Ok(())
    }

    /// Records the check, and shows its verdict or, after a pass, the summary of the attempt.
    pub(super) fn check_finished(&mut self) -> Result<()> {
        let Some(FinishedCheck { check, report, .. }) = self.checker.take_finished()? else {
            return Ok(());
        };
        let checked = self.practice.finish_check(check, report, self.now())?;
        if let Some(closed) = checked.closed {
            return self.show_summary(closed, &checked.open, checked.report.message);
        }
        let attempt = self.attempt()?;
        (attempt.open, attempt.report) = (checked.open, Some(checked.report));
        if matches!(self.mode, Mode::Attempt) {
            self.body.reset();
        }
        Ok(())
    }
}
