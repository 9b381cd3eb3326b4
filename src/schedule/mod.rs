//! Ratings, memory, today's plan and the forecast, all derived from the history. No I/O.
//!
//! A [`Course`] and the records make a [`History`]. That, the [`Settings`] and an instant make a
//! [`Schedule`], which answers every question.

mod builder;
mod course;
mod curve;
mod day;
mod forecast;
mod history;
mod memory;
mod mock;
mod plan;
mod policy;
mod progress;
mod rating;
mod readiness;
mod reason;
mod revision;
mod scope;
#[cfg(test)]
mod simulation;
mod skill;
mod stats;
mod status;
mod study;
#[cfg(test)]
mod tests;
mod wrong_clock;

use std::cmp::Ordering;

use chrono::NaiveDate;

pub use course::{Course, CourseEntry};
pub use curve::Curve;
pub use day::day_of;
pub use forecast::{Coverage, Forecast, ForecastWeek, GoalProgress};
pub use history::{History, NumberedAttempt, RatedAttempt};
pub use mock::MockRequest;
pub use plan::{DayPlan, Extra, PlanRequest};
pub use progress::ClaimKind;
pub use rating::{Rated, ReviewResult, rate};
pub use readiness::{ENOUGH_FIRST_SIGHTS, Readiness, TierStats};
pub use reason::Reason;
pub use stats::{
    CALENDAR_WEEKS, ENOUGH_ATTEMPTS, ENOUGH_REVIEWS, PastWeek, RECENT_ATTEMPTS, RecallBand,
    RecurringMistake, Stats, TopicStats, WeakBlock, monday,
};
pub use status::{Review, Status};

use crate::level::Level;
use crate::record::Moment;
use day::Day;
use plan::{DayEvent, DayPlanner};
use progress::LearnerProgress;

/// The learner's choices that shape the schedule.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub minutes: u32,
    /// The predicted recall at which a block falls due.
    pub retention: f64,
    pub interview: Option<NaiveDate>,
    /// The topics to plan from. Empty means all.
    pub focus: Vec<String>,
    pub level: Level,
    /// The ids of the drills that come first, with what leads to them.
    pub goals: Vec<String>,
}

/// The learner's progress and plan at one instant.
pub struct Schedule<'a> {
    history: &'a History<'a>,
    settings: Settings,
    today: Day,
    /// The progress at the start of today. The plan is made from this and then adjusted for each of
    /// `events`, so that it does not reshuffle during the day.
    start_of_day: LearnerProgress<'a>,
    events: Vec<DayEvent>,
    current: LearnerProgress<'a>,
}

#[cfg(test)]
impl Default for Settings {
    fn default() -> Self {
        Self {
            minutes: 30,
            retention: 0.9,
            interview: None,
            focus: Vec::new(),
            level: Level::default(),
            goals: Vec::new(),
        }
    }
}

impl<'a> Schedule<'a> {
    pub fn new(history: &'a History<'a>, settings: &Settings, now: Moment) -> Self {
        let today = Day::of(now);
        let mut start_of_day = LearnerProgress::new(history.course, settings);
        for &drill in &history.suspended {
            start_of_day.states[drill].suspended = true;
        }
        let (mut events, mut later) = (Vec::new(), Vec::new());
        for (at, day, event) in history.events(today) {
            match (day.cmp(&today), &event) {
                (Ordering::Less, _) => event.apply(&mut start_of_day),
                // Until the day's first attempt, a claim may remake the whole plan.
                (Ordering::Equal, DayEvent::Claim(..)) if events.is_empty() => {
                    event.apply(&mut start_of_day)
                }
                (Ordering::Equal, _) => events.push((at, event)),
                (Ordering::Greater, _) => later.push(event),
            }
        }
        for skip in &history.skips {
            if Day::of(skip.at) == today {
                events.push((skip.at, DayEvent::Skip(skip.drill, skip.until)));
            } else if Day::of(skip.at) <= today + 1 {
                start_of_day.skip(skip.drill, skip.until);
            }
        }
        events.sort_by_key(|&(at, _)| at);
        let events: Vec<DayEvent> = events.into_iter().map(|(_, event)| event).collect();
        let mut current = start_of_day.clone();
        for event in &events {
            event.apply(&mut current);
        }
        // After travel, or with a clock set back, some attempts are dated later than today.
        for event in &later {
            event.apply(&mut start_of_day);
            event.apply(&mut current);
        }
        Self {
            history,
            settings: settings.clone(),
            today,
            start_of_day,
            events,
            current,
        }
    }

    pub fn course(&self) -> &'a Course {
        self.history.course
    }

    pub fn today(&self) -> NaiveDate {
        self.today.date()
    }

    /// What is left for today.
    pub fn plan(&self, request: &PlanRequest) -> DayPlan {
        let mut progress = self.start_of_day.clone();
        let planner = self.replay_today(&mut progress, &self.settings, request.topic);
        let mut plan = planner.plan(request.more);
        plan.extras.extend(self.study_extras(&plan, request.topic));
        plan
    }

    /// Tomorrow's plan, if nothing more is done today.
    pub fn tomorrow(&self) -> DayPlan {
        let mut progress = self.current.clone();
        DayPlanner::open(&mut progress, &self.settings, None, self.today + 1).plan(false)
    }

    /// Plans today from a copy of the progress at its start, and replays what has happened since.
    fn replay_today<'s>(
        &self,
        start_of_day: &'s mut LearnerProgress<'a>,
        settings: &Settings,
        topic: Option<&str>,
    ) -> DayPlanner<'s, 'a> {
        let mut planner = DayPlanner::open(start_of_day, settings, topic, self.today);
        for event in &self.events {
            planner.apply(event);
        }
        planner
    }
}
