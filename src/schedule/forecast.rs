//! Runs the scheduler forward, for a learner who follows the plan every day at their own pace.

use chrono::NaiveDate;
use serde::Serialize;

use super::day::Day;
use super::plan::{DayEvent, Session};
use super::progress::{Progress, Step};
use super::{ReviewResult, Schedule, Settings};
use crate::record::Rating;

/// The days looked at with no interview ahead, and the most that are ever looked at.
const USUAL_DAYS: u32 = 8 * 7;
const MOST_DAYS: u32 = 52 * 7;
/// More minutes are tried in these steps, up to a working day.
const MINUTE_STEP: u32 = 5;
const MOST_MINUTES: u32 = 8 * 60;
/// The chance of passing a new problem, then a new block, until the learner's record outweighs it.
const FIRST_SIGHT: [f32; 2] = [0.35, 0.55];
const FIRST_SIGHT_WEIGHT: f32 = 5.0;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Forecast {
    pub minutes: u32,
    /// As set, even if it is past.
    pub interview_date: Option<NaiveDate>,
    pub from: NaiveDate,
    /// The last day of practice that is forecast.
    pub until: NaiveDate,
    pub weeks: Vec<Week>,
    pub blocks: Coverage,
    pub problems: Coverage,
    /// The ids of the drills that will not have been practised.
    pub left_out: Vec<String>,
    /// Minutes a day that leave nothing out. `None` if even a working day would not do.
    pub minutes_needed: Option<u32>,
}

/// Seven days of practice, or fewer at the end.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Week {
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

/// Passes the expected share of attempts with no dice, so that a forecast is repeatable.
struct AverageLearner {
    first_sight: [f32; 2],
    /// The failures owed so far, at problems and at blocks.
    owed: [f32; 2],
}

impl<'a> Schedule<'a> {
    pub fn forecast(&self) -> Forecast {
        let course = self.history.course;
        let (weeks, end) = self.run(self.settings.minutes);
        let coverage = |blocks: bool| {
            let drills = || self.wanted().filter(|&d| course.is_block(d) == blocks);
            let seen =
                |progress: &Progress| drills().filter(|&d| !progress.states[d].is_new()).count();
            Coverage {
                now: seen(&self.current),
                covered: seen(&end),
                total: drills().count(),
            }
        };
        let left_out = self.wanted().filter(|&drill| end.states[drill].is_new());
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

    /// The forecast's weeks alone, which cost far less than the whole.
    pub(super) fn load(&self) -> Vec<Week> {
        self.run(self.settings.minutes).0
    }

    fn days(&self) -> u32 {
        let interview = self.settings.interview.map(Day::from);
        let ahead = interview.filter(|&day| day >= self.today);
        ahead.map_or(USUAL_DAYS, |day| day.since(self.today).clamp(1, MOST_DAYS))
    }

    fn wanted(&self) -> impl Iterator<Item = usize> {
        let course = self.history.course;
        course.drills().filter(|&drill| {
            self.settings.has_in_focus(&course.entries[drill])
                && !self.current.states[drill].suspended
        })
    }

    /// By bisection. More minutes do not always cover more, but the answer was seen to cover all.
    fn minutes_needed(&self) -> Option<u32> {
        let (mut short, mut enough) = (self.settings.minutes / MINUTE_STEP, None);
        let mut limit = MOST_MINUTES / MINUTE_STEP + 1;
        while short + 1 < limit {
            let steps = short.midpoint(limit);
            let (_, end) = self.run(steps * MINUTE_STEP);
            if self.wanted().any(|drill| end.states[drill].is_new()) {
                short = steps;
            } else {
                (limit, enough) = (steps, Some(steps * MINUTE_STEP));
            }
        }
        enough
    }

    fn run(&self, minutes: u32) -> (Vec<Week>, Progress<'a>) {
        let settings = Settings {
            minutes,
            ..self.settings.clone()
        };
        let mut learner = AverageLearner::like(&self.current);
        let (mut progress, mut weeks) = (self.morning.clone(), Vec::new());
        for start in (0..self.days()).step_by(7) {
            let mut week = Week {
                from: (self.today + start).date(),
                days: (self.days() - start).min(7),
                ..Week::default()
            };
            for day in (start..start + week.days).map(|ahead| self.today + ahead) {
                let session = if day == self.today {
                    self.resume(&mut progress, &settings, None)
                } else {
                    Session::open(&mut progress, &settings, None, day)
                };
                learner.practise(session, day, &mut week);
            }
            weeks.push(week);
        }
        (weeks, progress)
    }
}

impl Week {
    pub fn daily_minutes(&self) -> u32 {
        self.minutes.saturating_add(self.days / 2) / self.days
    }
}

impl AverageLearner {
    fn like(progress: &Progress) -> Self {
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
            owed: [0.0; 2],
        }
    }

    fn practise(&mut self, mut session: Session, day: Day, week: &mut Week) {
        while let Some(pick) = session.picks(false).first() {
            let block = session.progress.course.is_block(pick.drill);
            let (kind, memory) = (
                usize::from(block),
                session.progress.states[pick.drill].memory,
            );
            week.minutes = week.minutes.saturating_add(pick.minutes);
            *match memory {
                Some(_) => &mut week.reviews,
                None if block => &mut week.new_blocks,
                None => &mut week.new_problems,
            } += 1;
            self.owed[kind] += 1.0 - memory.map_or(self.first_sight[kind], |m| m.recall(day));
            let passed = self.owed[kind] < 1.0;
            self.owed[kind] = self.owed[kind].fract();
            let rating = if passed { Rating::Good } else { Rating::Again };
            let step = Step {
                drill: pick.drill,
                day,
                rating,
                result: ReviewResult::of(rating),
                passed,
                // A time of its own would feed back into the pace that it came from.
                seconds: None,
                blamed: Vec::new(),
            };
            session.spend(pick.minutes.saturating_mul(60), &DayEvent::Attempt(step));
        }
    }
}
