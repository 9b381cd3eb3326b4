//! Changes what the history says: ratings, undo, redo and suspensions.

use anyhow::{Context, Result};
use chrono::NaiveDate;

use super::{ClosedAttempt, Practice};
use crate::catalogue::Drill;
use crate::record::{Attempt, Moment, NoteKind, Rating};
use crate::schedule::{History, Rated};

const NO_ATTEMPT: &str = "there is no attempt to change yet; open one with `etude next`";

/// An attempt, after a new rating, an undo or a redo.
pub struct RevisedAttempt {
    /// The attempt, without its code.
    pub attempt: Attempt,
    /// When its drill is now due; `None` where no attempt at it is left.
    pub due: Option<NaiveDate>,
}

impl Practice<'_> {
    /// Leaves the drill out of every plan, or lets it back in.
    pub fn suspend(&self, drill: &Drill, suspended: bool, now: Moment) -> Result<()> {
        let drill = drill.id.clone();
        self.store
            .add_note(NoteKind::Suspend { drill, suspended }, now)?;
        self.sync_and_back_up(now);
        Ok(())
    }

    /// Rates this machine's last attempt or, where it has made none, the last of all.
    pub fn rate(&self, rating: Rating, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| NoteKind::Rate { attempt, rating };
        self.revise(now, kind, |history, machine| {
            let own = history.last_own_attempt(machine, now);
            let last = own.or_else(|| history.last_attempt(now));
            last.cloned().context(NO_ATTEMPT)
        })
    }

    /// Rates this attempt, even if others have been closed since.
    pub fn rate_closed(
        &self,
        closed: &mut ClosedAttempt,
        rating: Rating,
        now: Moment,
    ) -> Result<()> {
        let Attempt { id, drill, .. } = &closed.attempt;
        let attempt = id.clone();
        self.store
            .add_note(NoteKind::Rate { attempt, rating }, now)?;
        closed.rated = Rated::chosen(rating);
        if let Some(status) = self.with_schedule(now, |_, schedule| schedule.status(drill))? {
            (closed.due, closed.resting) = (status.due, status.resting);
        }
        self.sync_and_back_up(now);
        Ok(())
    }

    /// Undoes this machine's last attempt. It stays in the log with its code, but no longer counts.
    pub fn undo(&self, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| NoteKind::Undo { attempt };
        self.revise(now, kind, |history, machine| {
            let own = history.last_own_attempt(machine, now);
            own.cloned().context(match history.attempts() {
                [] => NO_ATTEMPT,
                _ => {
                    "there is no attempt of this machine to take back; the others were made \
                     elsewhere, so run `etude undo` there"
                }
            })
        })
    }

    pub fn redo(&self, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| NoteKind::Redo { attempt };
        self.revise(now, kind, |history, machine| {
            history.last_own_undo(machine, now).cloned().context(
                "there is no undo of this machine to take back; `etude log` marks the attempts \
                 that are undone",
            )
        })
    }

    /// Adds a note about the attempt that `choose` finds, given the name of this machine.
    fn revise(
        &self,
        now: Moment,
        kind: impl FnOnce(String) -> NoteKind,
        choose: impl FnOnce(&History, &str) -> Result<Attempt>,
    ) -> Result<RevisedAttempt> {
        let revised = self.store.write(|| {
            let machine = self.store.machine()?;
            let attempt = self.with_schedule(now, |history, _| choose(history, &machine))??;
            self.store.add_note(kind(attempt.id.clone()), now)?;
            let due =
                self.with_schedule(now, |_, schedule| schedule.status(&attempt.drill)?.due)?;
            Ok(RevisedAttempt { attempt, due })
        })?;
        self.sync_and_back_up(now);
        Ok(revised)
    }
}
