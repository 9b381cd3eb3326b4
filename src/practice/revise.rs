//! Changes what the history says: ratings, undo, redo and suspensions.

use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;

use super::{ClosedAttempt, Practice};
use crate::catalogue::Drill;
use crate::record::{Attempt, DecisionKind, Moment, Rating};
use crate::schedule::{History, Rated};

const NO_ATTEMPT: &str = "there is no attempt to change yet; open one with `etude next`";

/// An attempt, after a new rating, an undo or a redo.
pub struct RevisedAttempt {
    /// The attempt, without its code.
    pub attempt: Attempt,
    /// When its drill is now due; `None` where no attempt at it is left.
    pub due: Option<NaiveDate>,
    /// How many attempts changed. It is more than one for the import of a folder.
    pub count: usize,
}

impl Practice<'_> {
    /// Leaves the drill out of every plan, or lets it back in.
    pub fn suspend(&self, drill: &Drill, suspended: bool, now: Moment) -> Result<()> {
        let drill = drill.id.clone();
        self.store
            .add_decision(DecisionKind::Suspend { drill, suspended }, now)?;
        self.sync_and_back_up(now);
        Ok(())
    }

    /// Rates this machine's last attempt or, where it has made none, the last of all.
    pub fn rate(&self, rating: Rating, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| DecisionKind::Rate { attempt, rating };
        self.revise(now, kind, |history, machine| {
            let own = last_own(history, machine, now);
            let last = own.or_else(|| history.last_attempt(now));
            let attempts = with_its_import(history, last.context(NO_ATTEMPT)?, false);
            ensure!(
                attempts.len() == 1,
                "the last thing recorded is an import of {} problems, which has no one rating; \
                 `etude undo` takes it back, and `etude start DRILL` tests one of them",
                attempts.len()
            );
            refuse_guided(&attempts[0])?;
            Ok(attempts)
        })
    }

    /// Rates this attempt, even if others have been closed since.
    pub fn rate_closed(
        &self,
        closed: &mut ClosedAttempt,
        rating: Rating,
        now: Moment,
    ) -> Result<()> {
        refuse_guided(&closed.attempt)?;
        let Attempt { id, drill, .. } = &closed.attempt;
        let attempt = id.clone();
        self.store
            .add_decision(DecisionKind::Rate { attempt, rating }, now)?;
        closed.rated = Rated::chosen(rating);
        if let Some(status) = self.with_schedule(now, |_, schedule| schedule.status(drill))? {
            (closed.due, closed.resting) = (status.due, status.resting);
        }
        self.sync_and_back_up(now);
        Ok(())
    }

    /// Undoes this machine's last attempt, or its last import of a folder. An attempt stays in the
    /// log with its code, but no longer counts.
    pub fn undo(&self, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| DecisionKind::Undo { attempt };
        self.revise(now, kind, |history, machine| {
            let own = last_own(history, machine, now);
            let own = own.map(|attempt| with_its_import(history, attempt, false));
            own.context(match history.attempts() {
                [] => NO_ATTEMPT,
                _ => {
                    "there is no attempt of this machine to take back; the others were made \
                     elsewhere, so run `etude undo` there"
                }
            })
        })
    }

    pub fn redo(&self, now: Moment) -> Result<RevisedAttempt> {
        let kind = |attempt| DecisionKind::Redo { attempt };
        self.revise(now, kind, |history, machine| {
            let undone = history.last_own_undo(machine, now);
            let undone = undone.map(|attempt| with_its_import(history, attempt, true));
            undone.context(
                "there is no undo of this machine to take back; `etude log` marks the attempts \
                 that are undone",
            )
        })
    }

    /// Adds a decision about each attempt that `choose` finds, given the name of this machine.
    fn revise(
        &self,
        now: Moment,
        kind: impl Fn(String) -> DecisionKind,
        choose: impl FnOnce(&History, &str) -> Result<Vec<Attempt>>,
    ) -> Result<RevisedAttempt> {
        let revised = self.store.write(|| {
            let machine = self.store.machine()?;
            let mut attempts =
                self.with_schedule(now, |history, _| choose(history, &machine))??;
            for attempt in &attempts {
                self.store.add_decision(kind(attempt.id.clone()), now)?;
            }
            let (count, attempt) = (attempts.len(), attempts.pop().context(NO_ATTEMPT)?);
            let due =
                self.with_schedule(now, |_, schedule| schedule.status(&attempt.drill)?.due)?;
            Ok(RevisedAttempt {
                attempt,
                due,
                count,
            })
        })?;
        self.sync_and_back_up(now);
        Ok(revised)
    }
}

/// This machine's last attempt. One that names no machine is compared by its date, and an imported
/// one was recorded long after its own.
fn last_own<'a>(history: &History<'a>, machine: &str, now: Moment) -> Option<&'a Attempt> {
    let last = history.last_own_attempt(machine, now)?;
    let own = history.attempts().iter().filter_map(|it| {
        let origin = it.attempt.additions.origin.as_ref()?;
        (origin.machine == machine).then_some((origin.order, it.attempt))
    });
    let newest = own.max_by_key(|&(order, _)| order).map(|(_, it)| it);
    let is_later_import = |it: &&Attempt| {
        let run = it.additions.import_run.as_ref();
        run.is_some_and(|run| run.at >= last.finished_at)
    };
    newest.filter(is_later_import).or(Some(last))
}

/// The attempt or, if it was imported from a folder, all of that import that are `undone` alike.
fn with_its_import(history: &History, attempt: &Attempt, undone: bool) -> Vec<Attempt> {
    let run = &attempt.additions.import_run;
    if run.is_none() {
        return vec![attempt.clone()];
    }
    let alike = history.log().into_iter().filter(|it| it.undone == undone);
    let attempts = alike.map(|it| it.rated_attempt.attempt);
    let of_the_run = attempts.filter(|it| it.additions.import_run == *run);
    of_the_run.cloned().collect()
}

fn refuse_guided(attempt: &Attempt) -> Result<()> {
    ensure!(
        !attempt.additions.guided,
        "guided work has no rating; write it from memory to get one"
    );
    Ok(())
}
