//! Reads changes to the scratch file, and guards against those that are not the learner's work: a
//! file that was emptied or cut short, and an editor's old buffer saved over a fresh stub.

use anyhow::Result;

use super::{ActiveAttempt, Practice, clock, learner_code, scratch};
use crate::record::Moment;

/// How many of the drill's attempts an old buffer may be from.
const EARLIER_ATTEMPTS: u32 = 20;
/// The fastest that anyone types, in characters a second, even with an editor's help.
const FASTEST_TYPING: usize = 15;

impl<'a> Practice<'a> {
    /// Call it when the screen finds old code in the file. If nobody could have typed it in the
    /// time, a pass is not recall, unless the stub is put back first.
    pub fn note_old_code(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.update_current(now, |open| {
            let typeable = FASTEST_TYPING * clock::seconds(&open.state) as usize;
            open.state.had_old_code |= typeable < open.learner_code_size(&open.state.code);
            Ok(())
        })
    }

    /// Writes the stub over the open attempt's file, whose code is kept.
    pub fn restore_stub(&self, now: Moment) -> Result<ActiveAttempt<'a>> {
        // The code is committed first, so that no kill can come between that and the stub.
        self.update_current(now, |open| self.keep_code_as_draft(open, now))?;
        self.update_current(now, |open| {
            open.state.code = open.fresh_file();
            (open.state.is_old_code, open.state.had_old_code) = (false, false);
            scratch::write(&open.path, &open.state.code)
        })
    }

    /// Reads the scratch file into the attempt, and counts the time up to `now`. If the file is
    /// empty or cannot be read, the attempt keeps the code that was last seen.
    pub(super) fn read_scratch_file(&self, open: &mut ActiveAttempt, now: Moment) -> Result<()> {
        if let Ok(Some(code)) = scratch::read(&open.path) {
            self.accept_code(open, code, now)?;
        }
        open.tick(now);
        Ok(())
    }

    pub(super) fn accept_code(
        &self,
        open: &mut ActiveAttempt,
        code: String,
        now: Moment,
    ) -> Result<()> {
        if code == open.state.code {
            return Ok(());
        }
        // Code that is typed again from memory may be the same to the letter, but an editor that
        // saves by itself shows it growing.
        let is_sudden = open.is_untouched()
            || open.state.is_old_code
            || 2 * changed_size(&open.state.code, &code) > open.learner_code_size(&code);
        let is_old_code = is_sudden && self.is_earlier_code(open, &code)?;
        if is_old_code
            || 2 * open.learner_code_size(&code) < open.learner_code_size(&open.state.code)
        {
            self.keep_code_as_draft(open, now)?;
        }
        let par = open.minutes_between_saves();
        clock::record_save(&mut open.state, par, scratch::saved_at(&open.path), now);
        open.state.is_old_code = is_old_code && code != open.fresh_file();
        open.state.code = code;
        Ok(())
    }

    /// Keeps the code as last seen as a draft, unless it is the stub.
    pub(super) fn keep_code_as_draft(&self, open: &ActiveAttempt, now: Moment) -> Result<()> {
        let state = &open.state;
        if open.is_untouched() {
            return Ok(());
        }
        self.store
            .keep_draft(&state.drill, &state.language, &state.code, now)
    }

    /// Whether the code is that of an earlier attempt. White space is ignored, since editors tidy
    /// it as they save.
    fn is_earlier_code(&self, open: &ActiveAttempt, code: &str) -> Result<bool> {
        let mut attempts = self
            .store
            .latest_attempts(&open.drill.id, EARLIER_ATTEMPTS)?;
        let slow_pass = open.state.slow_pass.as_ref();
        attempts.retain(|attempt| slow_pass.is_none_or(|own| own.id != attempt.id));
        let earlier = attempts.iter().filter_map(|attempt| attempt.code.as_ref());
        let is_same = |old: &String| old.split_whitespace().eq(code.split_whitespace());
        Ok(earlier.chain([&open.state.replaced_code]).any(is_same))
    }
}

impl ActiveAttempt<'_> {
    /// The bytes of a file that are not the statement or the given declarations.
    fn learner_code_size(&self, code: &str) -> usize {
        learner_code(code, &self.drill.manifest().signature, self.language).len()
    }
}

/// The bytes of `new` between the start and the end that it shares with `old`.
fn changed_size(old: &str, new: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same);
    new.len().saturating_sub(start + end.count())
}
