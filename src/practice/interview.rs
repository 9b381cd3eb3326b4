//! A mock interview: a few problems, one after another, against one clock.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use chrono::TimeDelta;

use super::{ActiveAttempt, Practice, RecordedCheck, StartOptions};
use crate::catalogue::Drill;
use crate::lang::Language;
use crate::record::{Attempt, Moment, Outcome};
use crate::schedule::MockRequest;
use crate::store::MockState;

pub struct Interview<'a> {
    pub minutes: u32,
    /// The problems that have been closed.
    pub rounds: Vec<InterviewRound<'a>>,
    /// The problems still to open.
    pub waiting: VecDeque<&'a Drill>,
    pub open: Option<ActiveAttempt<'a>>,
    /// The failed submissions of the open problem.
    pub failed_submissions: u32,
    ends_at: Moment,
    language: &'static dyn Language,
}

/// A problem of the interview that has been closed.
pub struct InterviewRound<'a> {
    pub drill: &'a Drill,
    pub attempt: Attempt,
    pub failed_submissions: u32,
}

impl<'a> Interview<'a> {
    /// The problem at which an earlier interview was interrupted.
    pub fn interrupted(practice: &Practice<'a>) -> Result<Option<ActiveAttempt<'a>>> {
        let mut all = practice.all_unfinished()?.into_iter();
        Ok(all.find(|open| open.state.interview))
    }

    /// Opens the first problem.
    pub fn begin(
        practice: &Practice<'a>,
        mock: MockRequest,
        language: &'static dyn Language,
        now: Moment,
    ) -> Result<Self> {
        let waiting: VecDeque<&Drill> = practice.with_schedule(now, |_, schedule| {
            let picked = schedule.mock(&mock).into_iter();
            picked
                .filter_map(|entry| practice.catalogue.get(&entry.id))
                .collect()
        })?;
        ensure!(
            !waiting.is_empty(),
            "no problem that fits is unseen or was last seen a month ago; try without --topic and \
             --difficulty"
        );
        let mut interview = Self {
            minutes: mock.minutes,
            rounds: Vec::new(),
            waiting,
            open: None,
            failed_submissions: 0,
            ends_at: now + TimeDelta::minutes(mock.minutes.into()),
            language,
        };
        interview.open_next(practice, now)?;
        Ok(interview)
    }

    /// Resumes the interview that was interrupted at this attempt, with the time that it had left.
    pub fn resume(
        practice: &Practice<'a>,
        interrupted: &ActiveAttempt<'a>,
        minutes: u32,
        language: &'static dyn Language,
        now: Moment,
    ) -> Result<Self> {
        let saved = interrupted.state.mock.clone().unwrap_or_default();
        let mut rounds = Vec::new();
        for (id, failed_submissions) in saved.earlier {
            // It may have been lost with a damaged database.
            if let Ok(attempt) = practice.store.attempt(&id)
                && let Some(drill) = practice.catalogue.get(&attempt.drill)
            {
                rounds.push(InterviewRound {
                    drill,
                    attempt,
                    failed_submissions,
                });
            }
        }
        let waiting = saved
            .waiting
            .iter()
            .filter_map(|id| practice.catalogue.get(id));
        let spent = saved
            .seconds_before
            .saturating_add(interrupted.seconds(now));
        let mut interview = Self {
            minutes,
            rounds,
            waiting: [interrupted.drill].into_iter().chain(waiting).collect(),
            open: None,
            failed_submissions: saved
                .failed_submissions
                .max(interrupted.state.failed_checks),
            ends_at: now + TimeDelta::minutes(minutes.into()) - TimeDelta::seconds(spent.into()),
            language,
        };
        interview.open_next(practice, now)?;
        Ok(interview)
    }

    pub fn seconds_left(&self, now: Moment) -> u32 {
        (self.ends_at - now).num_seconds().try_into().unwrap_or(0)
    }

    pub fn problems(&self) -> usize {
        self.rounds.len() + usize::from(self.open.is_some()) + self.waiting.len()
    }

    /// Records a submission. A pass opens the next problem, if there is time.
    pub fn record_submission(
        &mut self,
        practice: &Practice<'a>,
        checked: &RecordedCheck<'a>,
        now: Moment,
    ) -> Result<()> {
        let Some(closed) = &checked.closed else {
            self.failed_submissions += 1;
            return self.save(practice, now);
        };
        self.close_round(checked.open.drill, closed.attempt.clone());
        self.open_next_if_time_is_left(practice, now)
    }

    /// Closes the open problem unsolved, with its code.
    pub fn give_up(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let (closed, lesson) = practice.give_up(now)?;
        self.close_round(lesson.drill, closed.attempt);
        Ok(())
    }

    pub fn open_next_if_time_is_left(
        &mut self,
        practice: &Practice<'a>,
        now: Moment,
    ) -> Result<()> {
        if self.seconds_left(now) == 0 {
            return Ok(());
        }
        self.open_next(practice, now)
    }

    /// The blocks that named mistakes point to, then those of the problems left unsolved.
    pub fn blocks_to_drill(&self) -> Vec<&'a str> {
        let mistake_blocks =
            self.rounds
                .iter()
                .flat_map(|InterviewRound { drill, attempt, .. }| {
                    let mistakes = attempt
                        .mistakes
                        .iter()
                        .filter_map(|id| drill.manifest().mistake(id));
                    mistakes
                        .map(|mistake| &mistake.block)
                        .filter(|block| **block != drill.id)
                });
        let unsolved = self
            .rounds
            .iter()
            .filter(|round| round.attempt.outcome == Outcome::GaveUp);
        let mut blocks = Vec::new();
        for block in
            mistake_blocks.chain(unsolved.flat_map(|round| &round.drill.manifest().requires))
        {
            if !blocks.contains(&block.as_str()) {
                blocks.push(block);
            }
        }
        blocks
    }

    fn open_next(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let options = StartOptions {
            language: self.language,
            reason: "A mock interview.",
            interview: true,
            guidance: super::Guidance::Unasked,
        };
        if let Some(drill) = self.waiting.pop_front() {
            practice.start(drill, options, now)?;
            self.save(practice, now)?;
        }
        Ok(())
    }

    /// Stores, with the open problem, all that `resume` needs.
    fn save(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let spent = (self.minutes * 60).saturating_sub(self.seconds_left(now));
        let earlier = |round: &InterviewRound| (round.attempt.id.clone(), round.failed_submissions);
        let open = practice.update_current(now, |open| {
            open.state.mock = Some(MockState {
                minutes: self.minutes,
                seconds_before: spent.saturating_sub(open.seconds(now)),
                failed_submissions: self.failed_submissions,
                earlier: self.rounds.iter().map(earlier).collect(),
                waiting: self.waiting.iter().map(|drill| drill.id.clone()).collect(),
            });
            Ok(())
        })?;
        self.open = Some(open);
        Ok(())
    }

    fn close_round(&mut self, drill: &'a Drill, attempt: Attempt) {
        self.open = None;
        self.rounds.push(InterviewRound {
            drill,
            attempt,
            failed_submissions: std::mem::take(&mut self.failed_submissions),
        });
    }
}
