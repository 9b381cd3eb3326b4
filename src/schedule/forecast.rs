//! Runs the scheduler forward, for a learner who follows the plan every day at their own pace.

use chrono::NaiveDate;
use serde::Serialize;

use super::day::Day;
use super::plan::{DayEvent, DayPlanner};
use super::progress::{AttemptFacts, LearnerProgress};
use super::{ReviewResult, Schedule, Settings};
use crate::record::Rating;

/// How many days are forecast when no interview is ahead, and how many at most.
const DEFAULT_DAYS: u32 = 8 * 7;
const MAX_DAYS: u32 = 52 * 7;
/// The minutes needed to cover everything are searched for in these steps, up to a working day.
const MINUTE_STEP: u32 = 5;
const MAX_MINUTES: u32 = 8 * 60;
/// The assumed chance of passing a new problem and a new block. It weighs as much as
/// `FIRST_SIGHT_WEIGHT` attempts, so the learner's own results soon outweigh it.
const FIRST_SIGHT: [f32; 2] = [0.35, 0.55];
const FIRST_SIGHT_WEIGHT: f32 = 5.0;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Forecast {
    pub minutes: u32,
    /// The date in the settings, even if it has passed.
    pub interview_date: Option<NaiveDate>,
    pub from: NaiveDate,
    /// The last day of practice that is forecast.
    pub until: NaiveDate,
    pub weeks: Vec<ForecastWeek>,
    pub blocks: Coverage,
    pub problems: Coverage,
    /// The ids of the drills that will not have been practised.
    pub left_out: Vec<String>,
    /// Minutes a day that leave nothing out. `None` if even a working day would not do.
    pub minutes_needed: Option<u32>,
}

/// Seven days of practice, or fewer at the end.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ForecastWeek {
    pub from: NaiveDate,
    pub days: u32,
    pub minutes: u32,
    pub reviews: u32,
    pub new_blocks: u32,
    pub new_problems: u32,
}

/// Of the drills in focus and not suspended, how many have been practised.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Coverage {
    pub now: usize,
    pub covered: usize,
    pub total: usize,
}

/// A simulated learner who passes exactly the expected share of attempts. It uses no random
/// numbers, so that a forecast is repeatable.
struct AverageLearner {
    first_sight: [f32; 2],
    /// The chances of failure added up so far, for problems and for blocks. Each time that a sum
    /// reaches 1, an attempt fails.
    expected_failures: [f32; 2],
}

impl<'a> Schedule<'a> {
    pub fn forecast(&self) -> Forecast {
        let course = self.history.course;
        let (weeks, end) = self.simulate(self.settings.minutes);
        let coverage = |blocks: bool| {
            let drills = || {
                self.drills_in_focus()
                    .filter(|&d| course.is_block(d) == blocks)
            };
            let seen = |progress: &LearnerProgress| {
                drills().filter(|&d| !progress.states[d].is_new()).count()
            };
            Coverage {
                now: seen(&self.current),
                covered: seen(&end),
                total: drills().count(),
            }
        };
        let left_out = self
            .drills_in_focus()
            .filter(|&drill| end.states[drill].is_new());
        let left_out: Vec<String> = left_out.map(|d| course.entries[d].id.clone()).collect();
        Forecast {
            minutes: self.settings.minutes,
            interview_date: self.settings.interview,
            from: self.today(),
            until: (self.today + (self.days() - 1)).date(),
            weeks,
            blocks: coverage(true),
            problems: coverage(false),
            minutes_needed: if left_out.is_empty() {
                Some(self.settings.minutes)
            } else {
                self.minutes_needed()
            },
            left_out,
        }
    }

    /// Only the weeks of the forecast. That is much quicker, since it skips the search for the
    /// minutes needed.
    pub(super) fn weekly_load(&self) -> Vec<ForecastWeek> {
        self.simulate(self.settings.minutes).0
    }

    fn days(&self) -> u32 {
        let interview = self.settings.interview.map(Day::from);
        let ahead = interview.filter(|&day| day >= self.today);
        ahead.map_or(DEFAULT_DAYS, |day| day.since(self.today).clamp(1, MAX_DAYS))
    }

    fn drills_in_focus(&self) -> impl Iterator<Item = usize> {
        let course = self.history.course;
        course.drills().filter(|&drill| {
            self.settings.has_in_focus(&course.entries[drill])
                && !self.current.states[drill].suspended
        })
    }

    /// Searches by bisection. More minutes do not always cover more drills, so the answer may not
    /// be the smallest, but it has been simulated and does cover them all.
    fn minutes_needed(&self) -> Option<u32> {
        let (mut short, mut enough) = (self.settings.minutes / MINUTE_STEP, None);
        let mut limit = MAX_MINUTES / MINUTE_STEP + 1;
        while short + 1 < limit {
            let steps = short.midpoint(limit);
            let (_, end) = self.simulate(steps * MINUTE_STEP);
            if self
                .drills_in_focus()
                .any(|drill| end.states[drill].is_new())
            {
                short = steps;
            } else {
                (limit, enough) = (steps, Some(steps * MINUTE_STEP));
            }
        }
        enough
    }

    /// Follows the plan every day with these minutes, and returns the weeks and the progress at the
    /// end.
    fn simulate(&self, minutes: u32) -> (Vec<ForecastWeek>, LearnerProgress<'a>) {
        let settings = Settings {
            minutes,
            ..self.settings.clone()
        };
        let mut learner = AverageLearner::from_progress(&self.current);
        let (mut progress, mut weeks) = (self.start_of_day.clone(), Vec::new());
        for start in (0..self.days()).step_by(7) {
            let mut week = ForecastWeek {
                from: (self.today + start).date(),
                days: (self.days() - start).min(7),
                ..ForecastWeek::default()
            };
            for day in (start..start + week.days).map(|ahead| self.today + ahead) {
                let planner = if day == self.today {
                    self.replay_today(&mut progress, &settings, None)
                } else {
                    DayPlanner::open(&mut progress, &settings, None, day)
                };
                learner.practise(planner, day, &mut week);
            }
            weeks.push(week);
        }
        (weeks, progress)
    }
}

impl ForecastWeek {
    pub fn daily_minutes(&self) -> u32 {
        self.minutes.saturating_add(self.days / 2) / self.days
    }
}

impl AverageLearner {
    fn from_progress(progress: &LearnerProgress) -> Self {
        let first_sight = [false, true].map(|blocks| {
            let drills = progress.course.drills();
            let drills = drills.filter(|&drill| progress.course.is_block(drill) == blocks);
            let mut tried = FIRST_SIGHT_WEIGHT;
            let mut knew = tried * FIRST_SIGHT[usize::from(blocks)];
            for known in drills.filter_map(|drill| progress.states[drill].knew_at_first) {
                tried += 1.0;
                knew += f32::from(known);
            }
            knew / tried
        });
        Self {
            first_sight,
            expected_failures: [0.0; 2],
        }
    }

    fn practise(&mut self, mut planner: DayPlanner, day: Day, week: &mut ForecastWeek) {
        while let Some(pick) = planner.picks(false).first() {
            let block = planner.progress.course.is_block(pick.drill);
            let (kind, memory) = (
                usize::from(block),
                planner.progress.states[pick.drill].memory,
            );
            week.minutes = week.minutes.saturating_add(pick.minutes);
            *match memory {
                Some(_) => &mut week.reviews,
                None if block => &mut week.new_blocks,
                None => &mut week.new_problems,
            } += 1;
            self.expected_failures[kind] +=
                1.0 - memory.map_or(self.first_sight[kind], |m| m.recall(day));
            let passed = self.expected_failures[kind] < 1.0;
            self.expected_failures[kind] = self.expected_failures[kind].fract();
            let rating = if passed { Rating::Good } else { Rating::Again };
            let facts = AttemptFacts {
                drill: pick.drill,
                day,
                rating,
                result: ReviewResult::of(rating),
                passed,
                // The simulated time comes from the learner's pace, so it must not be fed back into
                // that pace.
                seconds: None,
                mistake_blocks: Vec::new(),
            };
            planner.apply_with_time(pick.minutes.saturating_mul(60), &DayEvent::Attempt(facts));
        }
    }
}
