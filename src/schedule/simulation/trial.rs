//! One learner's run under one policy. All policies are given equal minutes.

use chrono::{DateTime, Days};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::learner::{Learner, MemoryModel};
use crate::record::{Attempt, Moment, Outcome};
use crate::schedule::day::Day;
use crate::schedule::memory::{Memory, interval_factor};
use crate::schedule::plan::{DayEvent, DayPlanner};
use crate::schedule::progress::{AttemptFacts, LearnerProgress};
use crate::schedule::{Course, Settings, rate};

pub const MINUTES: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Policy {
    Random,
    /// Due order at retention 0.9, then new problems, each block just before its first problem.
    PlainFsrs,
    Etude,
    /// Stops when the day's list is done, and so leaves some minutes unused.
    EtudeListOnly,
}

pub struct Trial<'a> {
    pub attempts: Vec<Attempt>,
    course: &'a Course,
    learner: Learner<'a>,
    days: u32,
    day: u32,
    /// Minutes run over are charged to the next day.
    minutes_left: f64,
}

impl<'a> Trial<'a> {
    /// Practises on each of the `days` before an interview.
    pub fn run(
        course: &'a Course,
        policy: Policy,
        model: MemoryModel,
        days: u32,
        seed: u64,
    ) -> Self {
        let mut trial = Self {
            attempts: Vec::new(),
            course,
            learner: Learner::new(course, model, seed),
            days,
            day: 0,
            minutes_left: f64::from(MINUTES),
        };
        let mut random = ChaCha8Rng::seed_from_u64(!seed);
        match policy {
            Policy::Random => trial.pick_at_random(&mut random),
            Policy::PlainFsrs => trial.follow_plain_fsrs(&mut random),
            Policy::Etude => trial.follow_etude(true),
            Policy::EtudeListOnly => trial.follow_etude(false),
        }
        trial
    }

    /// The problems solvable on the day of the interview.
    pub fn solvable(&self) -> f64 {
        self.learner.solvable(self.days)
    }

    pub fn settings(&self) -> Settings {
        Settings {
            minutes: MINUTES,
            interview: Some(Day::of(noon(self.days)).date()),
            ..Settings::default()
        }
    }

    fn pick_at_random(&mut self, random: &mut ChaCha8Rng) {
        while self.day < self.days {
            for problem in self.shuffled_problems(random) {
                if self.minutes_left > 0.0 {
                    self.attempt(problem);
                }
            }
            self.sleep();
        }
    }

    fn follow_plain_fsrs(&mut self, random: &mut ChaCha8Rng) {
        let course = self.course;
        let with_blocks = |problem: usize| {
            let blocks = course.dependencies[problem].all_requires.iter().copied();
            blocks.chain([problem])
        };
        let problems = self.shuffled_problems(random).into_iter();
        let order: Vec<usize> = problems.flat_map(with_blocks).collect();
        let mut memories: Vec<Option<Memory>> = vec![None; course.entries.len()];
        let factor = interval_factor(0.9);
        while self.day < self.days {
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
        let mut progress = LearnerProgress::new(self.course, settings.retention);
        while self.day < self.days {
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
        let problems = self.course.drills().filter(|&d| !self.course.is_block(d));
        let mut problems: Vec<usize> = problems.collect();
        problems.shuffle(random);
        problems
    }
}

fn noon(day: u32) -> Moment {
    DateTime::parse_from_rfc3339("2027-01-04T12:00:00Z").unwrap() + Days::new(day.into())
}
