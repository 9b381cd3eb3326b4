//! Ends attempts, and revises the last one.

use anyhow::{Context, Result, ensure};
use chrono::{Days, NaiveDate};

use super::{ActiveAttempt, Lesson, Practice, clock};
use crate::catalogue::Drill;
use crate::drill::Json;
use crate::record::{Attempt, Moment, NoteKind, Outcome, Rating, Record};
use crate::schedule::{Course, History, Rated, Schedule, day_of, rate};

/// These keep a record within the length of a line that can be imported.
const LARGEST_CODE: usize = 3 << 20;
const LARGEST_CASE: usize = 32 << 10;
const MOST_CASES: usize = 8;

/// An attempt that has just joined the history.
pub struct Closed<'a> {
    pub attempt: Attempt,
    pub rated: Rated,
    pub due: Option<NaiveDate>,
    /// It has been failed again and again, so `due` is put off.
    pub resting: bool,
    /// The date of the learner's interview, unless it is past.
    pub interview: Option<NaiveDate>,
    /// Only a drill's first attempt of a day moves its schedule.
    pub first_today: bool,
    /// The quickest pass before this attempt.
    pub best_seconds: Option<u32>,
    pub unlocked: Vec<&'a Drill>,
}

/// The last attempt, after a new rating or an undo.
pub struct Revised {
    /// Without its code.
    pub attempt: Attempt,
    /// When its drill is now due; `None` where no attempt at it is left.
    pub due: Option<NaiveDate>,
}

impl<'a> Practice<'a> {
    pub fn give_up(&self, now: Moment) -> Result<(Closed<'a>, Lesson<'a>)> {
        let result = self.store.write(|| {
            let open = self.touch(now)?;
            let closed = self.close(&open, Outcome::GaveUp, false, now)?;
            Ok((closed, Lesson::of(open.drill, open.language)))
        })?;
        self.sync_and_back_up(now);
        Ok(result)
    }

    /// Puts the open drill off, and returns the day of its return. Work done so far is set aside.
    pub fn skip(&self, now: Moment) -> Result<(ActiveAttempt<'a>, NaiveDate)> {
        let until = day_of(now) + Days::new(1);
        let open = self.store.write(|| {
            let open = self.pause(now)?;
            let state = &open.state;
            ensure!(
                !state.interview,
                "a mock interview skips nothing; `etude giveup` ends it"
            );
            let helped = state.hints > 0 || state.saw_solution || state.failed_checks > 0;
            if open.is_untouched() && !helped && state.languages.len() == 1 {
                self.store.abandon(&state.drill)?;
            } else {
                self.store.set_aside(state)?;
            }
            self.store.note(
                NoteKind::Skip {
                    drill: state.drill.clone(),
                    until,
                },
                now,
            )?;
            Ok(open)
        })?;
        self.sync_and_back_up(now);
        Ok((open, until))
    }

    /// Leaves the drill out of every plan, or lets it back in.
    pub fn suspend(&self, drill: &Drill, suspended: bool, now: Moment) -> Result<()> {
        let drill = drill.id.clone();
        self.store
            .note(NoteKind::Suspend { drill, suspended }, now)?;
        self.sync_and_back_up(now);
        Ok(())
    }

    pub fn rate(&self, rating: Rating, now: Moment) -> Result<Revised> {
        self.revise(now, |attempt| NoteKind::Rate { attempt, rating })
    }

    /// Rates this very attempt, whatever has been closed since.
    pub fn rate_closed(&self, closed: &mut Closed, rating: Rating, now: Moment) -> Result<()> {
        let Attempt { id, drill, .. } = &closed.attempt;
        let attempt = id.clone();
        self.store.note(NoteKind::Rate { attempt, rating }, now)?;
        closed.rated = Rated::chosen(rating);
        if let Some(status) = self.with_schedule(now, |_, schedule| schedule.status(drill))? {
            (closed.due, closed.resting) = (status.due, status.resting);
        }
        self.sync_and_back_up(now);
        Ok(())
    }

    /// The attempt stays in the log with its code, but no longer counts.
    pub fn undo(&self, now: Moment) -> Result<Revised> {
        self.revise(now, |attempt| NoteKind::Undo { attempt })
    }

    /// Call it inside a write, and `sync_and_back_up` after that.
    pub(super) fn close(
        &self,
        open: &ActiveAttempt<'a>,
        outcome: Outcome,
        slow: bool,
        now: Moment,
    ) -> Result<Closed<'a>> {
        let id = &open.drill.id;
        let (course, settings) = (Course::of(self.catalogue), self.settings());
        let locked = |schedule: &Schedule, drill: &Drill| {
            schedule
                .status(&drill.id)
                .is_some_and(|status| !status.locked_behind.is_empty())
        };
        let mut log = self.store.log()?;
        let history = History::new(&course, &log);
        let before = Schedule::new(&history, &settings, now);
        let best_seconds = before.status(id).and_then(|status| status.best_seconds);
        let first_today = !history
            .attempts()
            .iter()
            .any(|it| it.attempt.drill == *id && it.day() == day_of(now));
        let mut unlocked = Vec::from_iter(self.catalogue.drills());
        unlocked.retain(|drill| drill.id != *id && locked(&before, drill));

        let mut attempt = record(open, outcome, slow, now);
        if attempt.code.is_none() {
            self.store
                .keep_draft(id, &open.state.language, &open.state.code, now)?;
        }
        self.store.close(&mut attempt)?;
        log.push(Record::Attempt(attempt.clone()));
        let history = History::new(&course, &log);
        let after = Schedule::new(&history, &settings, now);
        unlocked.retain(|drill| !locked(&after, drill));
        let status = after.status(id);
        Ok(Closed {
            rated: rate(&attempt, course.entry(id)),
            due: status.as_ref().and_then(|status| status.due),
            resting: status.is_some_and(|status| status.resting),
            interview: settings.interview.filter(|&date| date >= day_of(now)),
            first_today,
            best_seconds,
            unlocked,
            attempt,
        })
    }

    fn revise(&self, now: Moment, kind: impl FnOnce(String) -> NoteKind) -> Result<Revised> {
        let revised = self.store.write(|| {
            let attempt = self.with_schedule(now, |history, _| last_attempt(history, now))?;
            let attempt =
                attempt.context("there is no attempt to change yet; open one with `etude next`")?;
            self.store.note(kind(attempt.id.clone()), now)?;
            let due =
                self.with_schedule(now, |_, schedule| schedule.status(&attempt.drill)?.due)?;
            Ok(Revised { attempt, due })
        })?;
        self.sync_and_back_up(now);
        Ok(revised)
    }
}

/// An attempt dated in the future came from another clock, and is not the one just made.
fn last_attempt(history: &History, now: Moment) -> Option<Attempt> {
    let attempts = history.attempts().iter().map(|counted| counted.attempt);
    attempts
        .max_by_key(|it| (it.finished_at <= now, it.finished_at, &it.id))
        .cloned()
}

fn record(open: &ActiveAttempt, outcome: Outcome, slow: bool, now: Moment) -> Attempt {
    let state = &open.state;
    let small = state
        .failed_cases
        .iter()
        .filter(|case| case.as_str().len() <= LARGEST_CASE);
    Attempt {
        id: String::new(),
        drill: state.drill.clone(),
        language: Some(state.language.clone()),
        finished_at: now,
        outcome,
        seconds: Some(clock::seconds(state)),
        failed_checks: state.failed_checks,
        hints: state.hints,
        rating: None,
        mistakes: state.mistakes.clone(),
        code: Some(state.code.clone()).filter(|code| Json::of(code).as_str().len() <= LARGEST_CODE),
        saw_solution: state.saw_solution,
        slow,
        away: state.away,
        interview: state.interview,
        failed_cases: small.take(MOST_CASES).cloned().collect(),
    }
}
