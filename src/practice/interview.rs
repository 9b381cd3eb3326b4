//! A mock interview: a few problems, one after another, against one clock.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use chrono::TimeDelta;

use super::{Checked, Open, Opening, Practice};
use crate::catalogue::Drill;
use crate::lang::Language;
use crate::schedule::Mock;
use crate::store::{Attempt, Moment, Outcome};

pub struct Interview<'a> {
    pub minutes: u32,
    /// The problems that have been closed.
    pub rounds: Vec<Round<'a>>,
    /// The problems still to open.
    pub waiting: VecDeque<&'a Drill>,
    pub open: Option<Open<'a>>,
    /// Of the open problem.
    pub failed_submissions: u32,
    ends_at: Moment,
    language: &'static dyn Language,
}

pub struct Round<'a> {
    pub drill: &'a Drill,
    pub attempt: Attempt,
    pub failed_submissions: u32,
}

impl<'a> Interview<'a> {
    /// Opens the first problem. One that an earlier interview left open comes first, with the time
    /// that it has taken already.
    pub fn begin(
        practice: &Practice<'a>,
        mock: Mock,
        language: &'static dyn Language,
        now: Moment,
    ) -> Result<Self> {
        practice.catalogue.check_topics(mock.topic)?;
        let left_open = practice.current()?.filter(|open| open.state.interview);
        let mut waiting: VecDeque<&Drill> = practice.with_schedule(now, |_, schedule| {
            let picked = schedule.mock(&mock).into_iter();
            picked
                .filter_map(|entry| practice.catalogue.get(&entry.id))
                .collect()
        })?;
        let mut spent = TimeDelta::zero();
        if let Some(open) = &left_open {
            waiting.retain(|drill| drill.id != open.drill.id);
            waiting.push_front(open.drill);
            let mut pars = 0;
            waiting.retain(|drill| {
                pars += drill.manifest().par_minutes;
                pars <= mock.minutes || drill.id == open.drill.id
            });
            spent = TimeDelta::seconds(open.seconds(now).into());
        }
        ensure!(
            !waiting.is_empty(),
            "no problem that fits is unseen or was last seen a month ago; try without --topic and --difficulty"
        );
        let mut interview = Self {
            minutes: mock.minutes,
            rounds: Vec::new(),
            waiting,
            open: None,
            failed_submissions: left_open
                .as_ref()
                .map_or(0, |open| open.state.failed_checks),
            ends_at: now + TimeDelta::minutes(mock.minutes.into()) - spent,
            language: left_open.map_or(language, |open| open.language),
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

    /// Takes in a submission. A pass opens the next problem, if there is time.
    pub fn submitted(
        &mut self,
        practice: &Practice<'a>,
        checked: &Checked<'a>,
        now: Moment,
    ) -> Result<()> {
        let Some(closed) = &checked.closed else {
            self.failed_submissions += 1;
            self.open = Some(checked.open.clone());
            return Ok(());
        };
        self.close_round(checked.open.drill, closed.attempt.clone());
        self.go_on(practice, now)
    }

    /// Closes the open problem unsolved, with its code.
    pub fn give_up(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let (closed, lesson) = practice.give_up(now)?;
        self.close_round(lesson.drill, closed.attempt);
        Ok(())
    }

    pub fn go_on(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        if self.seconds_left(now) == 0 {
            return Ok(());
        }
        self.open_next(practice, now)
    }

    /// The blocks that named mistakes point to, then those of the problems left unsolved.
    pub fn blocks_to_drill(&self) -> Vec<&'a str> {
        let blamed = self.rounds.iter().flat_map(|Round { drill, attempt, .. }| {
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
        for block in blamed.chain(unsolved.flat_map(|round| &round.drill.manifest().requires)) {
            if !blocks.contains(&block.as_str()) {
                blocks.push(block);
            }
        }
        blocks
    }

    fn open_next(&mut self, practice: &Practice<'a>, now: Moment) -> Result<()> {
        let opening = Opening {
            language: self.language,
            reason: "A mock interview.",
            interview: true,
        };
        let next = self.waiting.pop_front();
        self.open = next
            .map(|drill| practice.start(drill, opening, now))
            .transpose()?;
        Ok(())
    }

    fn close_round(&mut self, drill: &'a Drill, attempt: Attempt) {
        self.open = None;
        self.rounds.push(Round {
            drill,
            attempt,
            failed_submissions: std::mem::take(&mut self.failed_submissions),
        });
    }
}
