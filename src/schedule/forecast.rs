//! Runs the scheduler forward, for a learner who follows the plan every day at their own pace.

use chrono::NaiveDate;
use serde::Serialize;

use super::day::Day;
use super::plan::{DayEvent, DayPlanner};
use super::progress::{AttemptFacts, LearnerProgress};
use super::scope::{DrillScope, PlanScope};
use super::{ReviewResult, Schedule, Settings};
use crate::record::Rating;

/// How many days are forecast when no interview is ahead, and how many at most.
const DEFAULT_DAYS: u32 = 8 * 7;
const MAX_DAYS: u32 = 52 * 7;
/// The minutes needed to cover everything are searched for in these steps, up to a working day.
const MINUTE_STEP: u32 = 5;
const MAX_MINUTES: u32 = 8 * 60;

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
    pub goals: Vec<GoalProgress>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct GoalProgress {
    pub drill: String,
    /// How many blocks it requires, directly or not.
    pub blocks: usize,
    /// How many of them need no more work before it.
    pub blocks_ready: usize,
    /// Its last attempt was a pass from memory.
    pub reached: bool,
    /// The day on which it is forecast to be passed. `None` if it is reached, or lies past the forecast.
    pub expected: Option<NaiveDate>,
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

/// Of the drills of the list that are in focus and not suspended, how many have been practised.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Coverage {
    pub now: usize,
    pub covered: usize,
    pub total: usize,
}

/// A simulated learner who passes exactly the expected share of attempts. It uses no random
/// numbers, so that a forecast is repeatable.
#[derive(Default)]
struct AverageLearner {
    /// The chances of failure added up so far, for problems and for blocks. Each time that a sum
    /// reaches a half, an attempt fails and takes 1 from it.
    expected_failures: [f32; 2],
}

impl<'a> Schedule<'a> {
    pub fn forecast(&self) -> Forecast {
        let course = self.history.course;
        let (weeks, end) = self.simulate(self.settings.minutes, |_, _| true);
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
        let left_out = self.left_out_by(&end);
        let left_out = Vec::from_iter(left_out.map(|d| course.entries[d].id.clone()));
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
            goals: self.goals(),
        }
    }

    /// How far the learner is on the way to each goal.
    pub fn goals(&self) -> Vec<GoalProgress> {
        let (course, now) = (self.history.course, &self.current);
        let progress = |goal: usize| {
            let blocks = &course.dependencies[goal].all_requires;
            GoalProgress {
                drill: course.entries[goal].id.clone(),
                blocks: blocks.len(),
                blocks_ready: blocks
                    .iter()
                    .filter(|&&it| now.is_ready_for(goal, it))
                    .count(),
                reached: now.states[goal].is_recalled(),
                expected: None,
            }
        };
        let drills = self.settings.goals.iter().filter_map(|id| course.find(id));
        let drills = Vec::from_iter(drills.filter(|&drill| !now.states[drill].suspended));
        let mut goals = Vec::from_iter(drills.iter().copied().map(progress));
        let is_open = |goal: &GoalProgress| !goal.reached && goal.expected.is_none();
        if goals.iter().any(is_open) {
            self.simulate(self.settings.minutes, |day, progress| {
                for (goal, &drill) in goals.iter_mut().zip(&drills) {
                    if is_open(goal) && progress.states[drill].is_recalled() {
                        goal.expected = Some(day.date());
                    }
                }
                goals.iter().any(is_open)
            });
        }
        goals
    }

    /// Only the weeks of the forecast. That is much quicker, since it skips the search for the
    /// minutes needed.
    pub(super) fn weekly_load(&self) -> Vec<ForecastWeek> {
        self.simulate(self.settings.minutes, |_, _| true).0
    }

    /// The drills that the plan will not reach.
    pub(super) fn left_out(&self) -> Vec<usize> {
        let (_, end) = self.simulate(self.settings.minutes, |_, _| true);
        self.left_out_by(&end).collect()
    }

    fn left_out_by(&self, end: &LearnerProgress) -> impl Iterator<Item = usize> {
        (self.drills_in_focus()).filter(|&drill| is_left_out(end, drill))
    }

    fn days(&self) -> u32 {
        let interview = self.settings.interview.map(Day::from);
        let ahead = interview.filter(|&day| day >= self.today);
        ahead.map_or(DEFAULT_DAYS, |day| day.since(self.today).clamp(1, MAX_DAYS))
    }

    fn drills_in_focus(&self) -> impl Iterator<Item = usize> {
        let course = self.history.course;
        let scope = PlanScope::new(course, &self.settings, None, self.today);
        course.drills().filter(move |&drill| {
            let DrillScope {
                in_chosen_topic,
                is_wanted,
                ..
            } = scope.drills[drill];
            in_chosen_topic && is_wanted && !self.current.states[drill].suspended
        })
    }

    /// Searches by bisection. More minutes do not always cover more drills, so the answer may not
    /// be the smallest, but it has been simulated and does cover them all.
    fn minutes_needed(&self) -> Option<u32> {
        let drills = Vec::from_iter(self.drills_in_focus());
        // Long days of a long list are slow to simulate, so the search starts at what one attempt at
        // each new drill would take.
        let start = &self.start_of_day;
        let new = drills.iter().filter(|&&drill| is_left_out(start, drill));
        let least = new
            .map(|&drill| u64::from(start.minutes(drill)))
            .sum::<u64>()
            / u64::from(self.days());
        let least = least.min(MAX_MINUTES.into()) as u32;
        let (mut short, mut enough) = (self.settings.minutes.max(least) / MINUTE_STEP, None);
        let mut limit = MAX_MINUTES / MINUTE_STEP + 1;
        let is_any_left =
            |progress: &LearnerProgress| drills.iter().any(|&drill| is_left_out(progress, drill));
        while short + 1 < limit {
            // With its reviews such a list seldom fits at all, which one simulation can show.
            let steps = match enough.is_none() && 2 * least > MAX_MINUTES {
                true => limit - 1,
                false => short.midpoint(limit),
            };
            let (_, end) = self.simulate(steps * MINUTE_STEP, |_, progress| is_any_left(progress));
            if is_any_left(&end) {
                short = steps;
            } else {
                (limit, enough) = (steps, Some(steps * MINUTE_STEP));
            }
        }
        enough
    }

    /// Follows the plan every day with these minutes, and returns the weeks and the progress at the
    /// end. It stops early once `goes_on` is false at the end of a day.
    fn simulate(
        &self,
        minutes: u32,
        mut goes_on: impl FnMut(Day, &LearnerProgress) -> bool,
    ) -> (Vec<ForecastWeek>, LearnerProgress<'a>) {
        let settings = Settings {
            minutes,
            ..self.settings.clone()
        };
        let mut learner = AverageLearner::default();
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
                if !goes_on(day, &progress) {
                    return (weeks, progress);
                }
            }
            weeks.push(week);
        }
        (weeks, progress)
    }
}

/// A block is not missed where the learner is strong, since it is then left out on purpose.
fn is_left_out(progress: &LearnerProgress, drill: usize) -> bool {
    progress.states[drill].is_new()
        && (!progress.course.is_block(drill) || progress.must_learn(drill, drill))
}

impl ForecastWeek {
    pub fn daily_minutes(&self) -> u32 {
        self.minutes.saturating_add(self.days / 2) / self.days
    }
}

impl AverageLearner {
    fn practise(&mut self, mut planner: DayPlanner, day: Day, week: &mut ForecastWeek) {
        while let Some(pick) = planner.picks(false).first() {
            let block = planner.progress.course.is_block(pick.drill);
            let (kind, progress) = (usize::from(block), &*planner.progress);
            let state = &progress.states[pick.drill];
            week.minutes = week.minutes.saturating_add(pick.minutes);
            *match state.is_new() {
                false => &mut week.reviews,
                true if block => &mut week.new_blocks,
                true => &mut week.new_problems,
            } += 1;
            let first_sight = progress.skill.chance(progress.course, pick.drill);
            let chance = match (state.claim, state.memory) {
                (Some(_), _) => first_sight.midpoint(1.0),
                (None, Some(memory)) => memory.recall(day),
                (None, None) => first_sight,
            };
            let is_guided = progress.needs_steps(pick.drill);
            self.expected_failures[kind] += if is_guided { 0.0 } else { 1.0 - chance };
            let passed = self.expected_failures[kind] < 0.5;
            self.expected_failures[kind] -= f32::from(!passed);
            let (rating, result) = match (is_guided, passed) {
                (true, _) => (Rating::Hard, ReviewResult::Learned),
                (false, true) => (Rating::Good, ReviewResult::Recalled),
                (false, false) => (Rating::Again, ReviewResult::Failed),
            };
            let facts = AttemptFacts {
                drill: pick.drill,
                day,
                rating,
                result,
                passed,
                is_unseen: true,
                is_partial: false,
                is_mock: false,
                // The simulated time comes from the learner's pace, so it must not be fed back into
                // that pace.
                seconds: None,
                mistake_blocks: Vec::new(),
            };
            planner.apply_with_time(pick.minutes.saturating_mul(60), &DayEvent::Attempt(facts));
        }
    }
}
