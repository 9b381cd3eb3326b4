//! Ends attempts. After a pass that is slow or breaks a rule, the attempt is in the history, and yet
//! may go on that day. Here both are called a slow pass.

use anyhow::{Result, ensure};
use chrono::{Days, NaiveDate};

use super::{ActiveAttempt, Lesson, Practice, clock};
use crate::catalogue::Drill;
use crate::drill::Json;
use crate::judge::GradeReport;
use crate::record::{Additions, Attempt, DecisionKind, Moment, Outcome, Rating, Record};
use crate::schedule::{Course, History, Rated, Schedule, day_of, rate};
use crate::store::{AttemptState, SlowPass};

/// These keep a record within the length of a line that can be imported.
pub const MAX_CODE_BYTES: usize = 3 << 20;
const MAX_CASE_BYTES: usize = 32 << 10;
const MAX_CASES: usize = 8;

/// An attempt that has just joined the history.
pub struct ClosedAttempt<'a> {
    pub attempt: Attempt,
    pub rated: Rated,
    pub due: Option<NaiveDate>,
    /// It has failed many times in a row, so `due` is put off.
    pub resting: bool,
    /// The date of the learner's interview, unless it is past.
    pub interview: Option<NaiveDate>,
    /// Whether it is the drill's first attempt of the day, which is the only one that moves its
    /// schedule.
    pub first_today: bool,
    /// The quickest pass before this attempt.
    pub best_seconds: Option<u32>,
    pub unlocked: Vec<&'a Drill>,
    /// The learner's note on the drill.
    pub note: Option<String>,
}

/// How an attempt ends.
pub(super) enum Ending<'r> {
    Passed(&'r GradeReport),
    GaveUp,
    /// The learner's own rating of an attempt at a problem that is not judged.
    Rated(Rating),
}

impl<'a> Practice<'a> {
    /// Gives the open attempt up, and returns it with the lesson to show. If it already has a slow
    /// pass, that pass is its result.
    pub fn give_up(&self, now: Moment) -> Result<(ClosedAttempt<'a>, Lesson<'a>)> {
        let result = self.store.write(|| {
            let mut open = self.pause(now)?;
            let closed = match &open.state.slow_pass {
                Some(slow_pass) => {
                    self.store.set_aside(&open.state)?;
                    self.closed_by_slow_pass(slow_pass, now)?
                }
                None => {
                    open.record_mistake_in_code();
                    self.close(&mut open, Ending::GaveUp, now)?
                }
            };
            if open.drill.is_judged() {
                self.record_code_shown(&open.drill.id, now)?;
            }
            Ok((closed, Lesson::of(open.drill, open.language)))
        })?;
        self.sync_and_back_up(now);
        Ok(result)
    }

    /// Closes the open attempt at a problem that is not judged. Its lesson is empty.
    pub fn done(&self, rating: Rating, now: Moment) -> Result<(ClosedAttempt<'a>, Lesson<'a>)> {
        let result = self.store.write(|| {
            let mut open = self.pause(now)?;
            // An attempt that was opened before its problem got a drill has no stub to check.
            ensure!(
                open.state.unjudged,
                "the open drill is judged; `etude check` grades it, and `etude giveup` ends it"
            );
            let closed = self.close(&mut open, Ending::Rated(rating), now)?;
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
            if open.has_nothing_to_keep() {
                self.store.remove_open_attempt(&state.drill)?;
            } else {
                self.store.set_aside(state)?;
            }
            let drill = state.drill.clone();
            self.store
                .add_decision(DecisionKind::Skip { drill, until }, now)?;
            Ok(open)
        })?;
        self.sync_and_back_up(now);
        Ok((open, until))
    }

    /// Drops the open attempt if nothing has been done in it, so that the plan chooses again.
    pub fn drop_untouched_attempt(&self, now: Moment) -> Result<()> {
        self.store.write(|| match self.unfinished(now)? {
            Some(open) if open.has_nothing_to_keep() && !open.state.interview => {
                self.store.remove_open_attempt(&open.state.drill)
            }
            _ => Ok(()),
        })
    }

    /// Makes final each slow pass for which `done` is true, and keeps any code written since as a
    /// draft.
    pub fn end_slow_passes(&self, done: impl Fn(&AttemptState) -> bool, now: Moment) -> Result<()> {
        self.store.write(|| {
            for state in self.store.open_attempts()? {
                if state.slow_pass.is_some() && done(&state) {
                    self.store
                        .keep_draft(&state.drill, &state.language, &state.code, now)?;
                    self.store.remove_open_attempt(&state.drill)?;
                }
            }
            Ok(())
        })
    }

    /// Adds the attempt to the history. Call it inside `Store::write`, and call `sync_and_back_up`
    /// afterwards.
    pub(super) fn close(
        &self,
        open: &mut ActiveAttempt<'a>,
        ending: Ending,
        now: Moment,
    ) -> Result<ClosedAttempt<'a>> {
        let mut attempt = attempt_record(&open.state, &ending, now);
        let mut replaced = None;
        if let Some(slow_pass) = &open.state.slow_pass {
            let slow = replaced.insert(self.store.attempt(&slow_pass.id)?);
            // Code that was slow before and has not changed is still slow, even if its timing was
            // luckier this time.
            if attempt.falls_short() || attempt.code == slow.code {
                self.store.update_open_attempt(&open.state)?;
                return self.closed_by_slow_pass(slow_pass, now);
            }
            attempt.additions.replaces = Some(slow.id.clone());
            let attempt = slow.id.clone();
            self.store
                .add_decision(DecisionKind::Undo { attempt }, now)?;
        }
        let (course, log) = (self.course(), self.store.log()?);
        self.add_history_fields(
            &mut attempt,
            replaced.as_ref(),
            &History::new(&course, &log),
        );
        self.store.add_attempt(&mut attempt)?;

        let state = &mut open.state;
        if attempt.code.is_none() {
            self.store
                .keep_draft(&state.drill, &state.language, &state.code, now)?;
        }
        if attempt.falls_short() && !state.interview {
            let (id, day) = (attempt.id.clone(), day_of(now));
            state.slow_pass = Some(SlowPass { id, day });
            self.store.update_open_attempt(state)?;
        } else {
            state.slow_pass = None;
            self.store.remove_open_attempt(&state.drill)?;
        }
        self.with_effects(attempt, &course, log, now)
    }

    /// Fills in the fields that depend on the history before the attempt.
    fn add_history_fields(
        &self,
        attempt: &mut Attempt,
        replaced: Option<&Attempt>,
        before: &History,
    ) {
        let (id, now) = (&attempt.drill, attempt.finished_at);
        let additions = &mut attempt.additions;
        additions.made_after = before.dated_after(now, id);
        let status = Schedule::new(before, &self.settings(), now).status(id);
        additions.learned = attempt.outcome == Outcome::Passed
            && (additions.guided
                || ((attempt.saw_solution || additions.saw_code)
                    && status.is_some_and(|status| status.offers_lesson)));

        let entry = before.course().entry(id);
        let rated = rate(attempt, entry);
        let is_failure = |attempt| rate(attempt, entry).rating == Rating::Again;
        // Improving on a slow pass must never cost more than leaving it would have.
        let is_worse = rated.rating == Rating::Again && replaced.is_some_and(|it| !is_failure(it));
        let broke_a_rule = attempt.additions.broken_rule.is_some() && rated.rating == Rating::Hard;
        if is_worse || broke_a_rule || !rated.result.is_from_memory() {
            attempt.rating = Some(Rating::Hard);
        }
    }

    fn closed_by_slow_pass(&self, slow_pass: &SlowPass, now: Moment) -> Result<ClosedAttempt<'a>> {
        let mut log = self.store.log()?;
        log.retain(|record| !matches!(record, Record::Attempt(it) if it.id == slow_pass.id));
        let attempt = self.store.attempt(&slow_pass.id)?;
        self.with_effects(attempt, &self.course(), log, now)
    }

    /// Works out what the attempt changes in the schedule. `log` is the history without it.
    fn with_effects(
        &self,
        attempt: Attempt,
        course: &Course,
        mut log: Vec<Record>,
        now: Moment,
    ) -> Result<ClosedAttempt<'a>> {
        let (id, settings) = (&attempt.drill, self.settings());
        let locked = |schedule: &Schedule, drill: &Drill| {
            schedule
                .status(&drill.id)
                .is_some_and(|status| !status.locked_behind.is_empty())
        };
        let history = History::new(course, &log);
        let before = Schedule::new(&history, &settings, now);
        let best_seconds = before.status(id).and_then(|status| status.best_seconds);
        let mut earlier = history.practice().into_iter();
        let first_today = !earlier.any(|it| it.attempt.drill == *id && it.day() == day_of(now));
        let mut unlocked = Vec::from_iter(self.catalogue.drills());
        unlocked.retain(|drill| drill.id != *id && locked(&before, drill));

        log.push(Record::Attempt(attempt.clone()));
        let history = History::new(course, &log);
        let after = Schedule::new(&history, &settings, now);
        unlocked.retain(|drill| !locked(&after, drill));
        let status = after.status(id);
        let rated_attempt = history
            .attempts()
            .iter()
            .rfind(|it| it.attempt.id == attempt.id);
        Ok(ClosedAttempt {
            note: self.note_on(id)?,
            rated: rated_attempt.map_or_else(|| rate(&attempt, course.entry(id)), |it| it.rated),
            due: status.as_ref().and_then(|status| status.due),
            resting: status.is_some_and(|status| status.resting),
            interview: settings.interview.filter(|&date| date >= day_of(now)),
            first_today,
            best_seconds,
            unlocked,
            attempt,
        })
    }
}

fn attempt_record(state: &AttemptState, ending: &Ending, now: Moment) -> Attempt {
    let small = state
        .failed_cases
        .iter()
        .filter(|case| case.as_str().len() <= MAX_CASE_BYTES);
    // The mistake of a slow pass is not added to the state, so that a better pass is recorded
    // without it.
    let mut mistakes = state.mistakes.clone();
    let report = match ending {
        Ending::Passed(report) => Some(*report),
        _ => None,
    };
    if let Some(mistake) = report.and_then(|it| it.mistake.as_ref())
        && !mistakes.contains(mistake)
    {
        mistakes.push(mistake.clone());
    }
    let mut mistake_examples = state.mistake_examples.clone();
    mistake_examples.retain(|example| mistakes.contains(&example.mistake));
    Attempt {
        id: String::new(),
        drill: state.drill.clone(),
        language: Some(state.language.clone()),
        finished_at: now,
        outcome: match ending {
            Ending::GaveUp | Ending::Rated(Rating::Again) => Outcome::GaveUp,
            Ending::Passed(_) | Ending::Rated(_) => Outcome::Passed,
        },
        seconds: Some(clock::seconds(state)),
        failed_checks: state.failed_checks,
        hints: state.hints,
        rating: match ending {
            Ending::Rated(rating) => Some(*rating),
            _ => None,
        },
        mistakes,
        code: Some(state.code.clone())
            .filter(|code| Json::of(code).as_str().len() <= MAX_CODE_BYTES),
        saw_solution: state.saw_solution,
        slow: report.is_some_and(|it| it.slow),
        away: state.away,
        interview: state.interview,
        failed_cases: small.take(MAX_CASES).cloned().collect(),
        additions: Additions {
            broken_rule: report.and_then(|it| it.broken_rule.clone()),
            guided: state.guided,
            mistake_examples,
            par_minutes: state.par_minutes,
            saw_code: state.saw_code || state.had_old_code,
            unjudged: state.unjudged && matches!(ending, Ending::GaveUp | Ending::Rated(_)),
            ..Additions::default()
        },
    }
}
