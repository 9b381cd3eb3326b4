//! One learner's run under one policy. All policies are given equal minutes.

use chrono::{DateTime, Days};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::learner::{Learner, MemoryModel};
use super::released;
use crate::level::Level;
use crate::record::{Attempt, Moment, Outcome, Record};
use crate::schedule::day::Day;
use crate::schedule::memory::{Memory, interval_factor};
use crate::schedule::plan::{DayEvent, DayPlanner};
use crate::schedule::progress::{AttemptFacts, LearnerProgress};
use crate::schedule::scope::PlanScope;
use crate::schedule::{Course, History, Schedule, Settings, rate};

pub const MINUTES: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Policy {
    Random,
    /// Due order at retention 0.9, then new problems, each block just before its first problem.
    PlainFsrs,
    /// The same with the new problems in the order of the list.
    ListOrderFsrs,
    /// The policy of etude 0.1.
    Released,
    Etude,
    /// Stops when the day's list is done, and so leaves some minutes unused.
    EtudeListOnly,
}

/// Who practises, and for how long.
#[derive(Debug, Clone, Copy)]
pub struct Setup {
    pub level: Level,
    pub model: MemoryModel,
    pub days: u32,
}

pub struct Trial<'a> {
    pub attempts: Vec<Attempt>,
    course: &'a Course,
    learner: Learner<'a>,
    setup: Setup,
    day: u32,
    /// Minutes run over are charged to the next day.
    minutes_left: f64,
}

impl<'a> Trial<'a> {
    /// Practises on each of the `days` before an interview.
    pub fn run(course: &'a Course, policy: Policy, setup: Setup, seed: u64) -> Self {
        let mut trial = Self {
            attempts: Vec::new(),
            course,
            learner: Learner::new(course, setup.level, setup.model, seed),
            setup,
            day: 0,
            minutes_left: f64::from(MINUTES),
        };
        let mut random = ChaCha8Rng::seed_from_u64(!seed);
        match policy {
            Policy::Random => trial.pick_at_random(&mut random),
            Policy::PlainFsrs => trial.follow_plain_fsrs(trial.shuffled_problems(&mut random)),
            Policy::ListOrderFsrs => trial.follow_plain_fsrs(trial.listed_problems()),
            Policy::Released => trial.follow_released(),
            Policy::Etude => trial.follow_etude(true),
            Policy::EtudeListOnly => trial.follow_etude(false),
        }
        trial
    }

    /// The chance of solving one question from the list on the day of the interview.
    pub fn score(&self) -> f64 {
        self.learner.score(self.setup.days)
    }

    /// Whether the range that etude gives on the day of the interview holds the true chance of solving
    /// an unseen question, and how wide it is. `None` if etude gives none.
    pub fn readiness(&self) -> Option<(bool, f64)> {
        let records = Vec::from_iter(self.attempts.iter().cloned().map(Record::Attempt));
        let history = History::new(self.course, &records);
        let readiness =
            Schedule::new(&history, &self.settings(), noon(self.setup.days)).readiness()?;
        let (low, high) = (f64::from(readiness.low), f64::from(readiness.high));
        let truth = self.learner.chance_at_unseen(self.setup.days);
        Some(((low..=high).contains(&truth), high - low))
    }

    pub fn settings(&self) -> Settings {
        Settings {
            minutes: MINUTES,
            level: self.setup.level,
            interview: Some(Day::of(noon(self.setup.days)).date()),
            ..Settings::default()
        }
    }

    fn pick_at_random(&mut self, random: &mut ChaCha8Rng) {
        while self.day < self.setup.days {
            for problem in self.shuffled_problems(random) {
                if self.minutes_left > 0.0 {
                    self.attempt(problem);
                }
            }
            self.sleep();
        }
    }

    fn follow_plain_fsrs(&mut self, problems: Vec<usize>) {
        let course = self.course;
        let with_blocks = |problem: usize| {
            let blocks = course.dependencies[problem].all_requires.iter().copied();
            blocks.chain([problem])
        };
        let order: Vec<usize> = problems.into_iter().flat_map(with_blocks).collect();
        let mut memories: Vec<Option<Memory>> = vec![None; course.entries.len()];
        let factor = interval_factor(0.9);
        while self.day < self.setup.days {
            let today = Day::of(noon(self.day));
            while self.minutes_left > 0.0 {
                let due = course.drills().filter_map(|drill| {
                    let memory = memories[drill]?;
                    Some((memory.day + memory.interval(factor), drill))
                });
                let due = due.min().filter(|&(due, _)| due <= today);
                let new = || order.iter().copied().find(|&d| memories[d].is_none());
                let Some(drill) = due.map(|(_, drill)| drill).or_else(new) else {
                    break;
                };
                let rating = self.attempt(drill).rating;
                memories[drill] = Some(Memory::after(memories[drill], rating, today));
            }
            self.sleep();
        }
    }

    /// Takes what `etude next` would open, for as long as the day's minutes last.
    fn follow_etude(&mut self, more: bool) {
        let settings = self.settings();
        let mut progress = LearnerProgress::new(self.course, &settings);
        while self.day < self.setup.days {
            let mut planner =
                DayPlanner::open(&mut progress, &settings, None, Day::of(noon(self.day)));
            while self.minutes_left > 0.0
                && let Some(pick) = planner.picks(more).first()
            {
                planner.apply(&DayEvent::Attempt(self.attempt(pick.drill)));
            }
            self.sleep();
        }
    }

    fn follow_released(&mut self) {
        let settings = Settings {
            level: Level::Rusty,
            ..self.settings()
        };
        let mut progress = LearnerProgress::new(self.course, &settings);
        while self.day < self.setup.days {
            let scope = PlanScope::new(self.course, &settings, None, Day::of(noon(self.day)));
            let (mut picks, mut spent) = (released::whole_day(&progress, &scope), 0);
            while self.minutes_left > 0.0 {
                if picks.is_empty() {
                    picks = released::more(&progress, &scope);
                }
                let Some(pick) = picks.first() else { break };
                let facts = self.attempt(pick.drill);
                spent += facts.seconds.unwrap_or(0);
                released::apply(&mut progress, &facts);
                let left = MINUTES.saturating_sub((spent + 30) / 60);
                picks = released::adjust(&progress, &scope, picks, left);
            }
            self.sleep();
        }
    }

    fn attempt(&mut self, drill: usize) -> AttemptFacts {
        let (passed, minutes) = self.learner.attempt(drill, self.day);
        self.minutes_left -= minutes;
        let entry = &self.course.entries[drill];
        let attempt = Attempt {
            id: format!("{:06}", self.attempts.len()),
            drill: entry.id.clone(),
            language: None,
            finished_at: noon(self.day),
            outcome: if passed {
                Outcome::Passed
            } else {
                Outcome::GaveUp
            },
            seconds: Some((minutes * 60.0) as u32),
            failed_checks: 0,
            hints: 0,
            rating: None,
            mistakes: Vec::new(),
            code: None,
            saw_solution: false,
            slow: false,
            away: false,
            interview: false,
            failed_cases: Vec::new(),
            additions: Default::default(),
        };
        let rated = rate(&attempt, Some(entry));
        let facts = AttemptFacts {
            drill,
            day: Day::of(attempt.finished_at),
            rating: rated.rating,
            result: rated.result,
            passed,
            is_unseen: true,
            is_partial: false,
            is_mock: false,
            seconds: attempt.seconds,
            mistake_blocks: Vec::new(),
        };
        self.attempts.push(attempt);
        facts
    }

    fn sleep(&mut self) {
        self.day += 1;
        self.minutes_left = self.minutes_left.min(0.0) + f64::from(MINUTES);
    }

    fn shuffled_problems(&self, random: &mut ChaCha8Rng) -> Vec<usize> {
        let mut problems = self.listed_problems();
        problems.shuffle(random);
        problems
    }

    fn listed_problems(&self) -> Vec<usize> {
        let position = |drill: usize| self.course.entries[drill].listed.map(|it| it.position);
        let mut problems =
            Vec::from_iter(self.course.drills().filter(|&it| position(it).is_some()));
        problems.sort_by_key(|&it| position(it));
        problems
    }
}

fn noon(day: u32) -> Moment {
    DateTime::parse_from_rfc3339("2027-01-04T12:00:00Z").unwrap() + Days::new(day.into())
}
