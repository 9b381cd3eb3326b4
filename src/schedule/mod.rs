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
mod reason;
mod revision;
#[cfg(test)]
mod simulation;
mod stats;
mod status;
#[cfg(test)]
mod tests;
mod wrong_clock;

use std::cmp::Ordering;

use chrono::NaiveDate;

pub use course::{Course, Entry};
pub use curve::Curve;
pub use day::day_of;
pub use forecast::{Coverage, Forecast, Week};
pub use history::{History, NumberedAttempt, RatedAttempt};
pub use mock::Mock;
pub use plan::{DayPlan, Request};
pub use rating::{Rated, ReviewResult, rate};
pub use reason::Reason;
pub use stats::{
    Band, CALENDAR_WEEKS, ENOUGH_ATTEMPTS, ENOUGH_REVIEWS, PastWeek, RECENT_ATTEMPTS, Recurring,
    Stats, Topic, WeakBlock, monday,
};
pub use status::{Review, Status};

use crate::record::Moment;
use day::Day;
use plan::{DayEvent, Session};
use progress::Progress;

/// The learner's choices that shape the schedule.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub minutes: u32,
    /// The predicted recall at which a block falls due.
    pub retention: f64,
    pub interview: Option<NaiveDate>,
    /// The topics to plan from. Empty means all.
    pub focus: Vec<String>,
}

/// Where the learner stands at one instant.
pub struct Schedule<'a> {
    history: &'a History<'a>,
    settings: Settings,
    today: Day,
    /// Today's plan is made from this and then follows `events`, which keeps it steady.
    morning: Progress<'a>,
    events: Vec<DayEvent>,
    current: Progress<'a>,
}

#[cfg(test)]
impl Default for Settings {
    fn default() -> Self {
        Self {
            minutes: 30,
            retention: 0.9,
            interview: None,
            focus: Vec::new(),
        }
    }
}

impl Settings {
    fn has_in_focus(&self, entry: &Entry) -> bool {
        self.focus.is_empty() || self.focus.contains(&entry.topic)
    }
}

impl<'a> Schedule<'a> {
    pub fn new(history: &'a History<'a>, settings: &Settings, now: Moment) -> Self {
        let today = Day::of(now);
        let mut morning = Progress::new(history.course, settings.retention);
        for &drill in &history.suspended {
            morning.states[drill].suspended = true;
        }
        let (mut events, mut later) = (Vec::new(), Vec::new());
        for (at, step) in history.steps(today) {
            match step.day.cmp(&today) {
                Ordering::Less => morning.apply(&step),
                Ordering::Equal => events.push((at, DayEvent::Attempt(step))),
                Ordering::Greater => later.push(step),
            }
        }
        for skip in &history.skips {
            if Day::of(skip.at) == today {
                events.push((skip.at, DayEvent::Skip(skip.drill, skip.until)));
            } else if Day::of(skip.at) <= today + 1 {
                morning.skip(skip.drill, skip.until);
            }
        }
        events.sort_by_key(|&(at, _)| at);
        let events: Vec<DayEvent> = events.into_iter().map(|(_, event)| event).collect();
        let mut current = morning.clone();
        for event in &events {
            event.apply(&mut current);
        }
        // After travel, or with a clock set back, some attempts are dated later than today.
        for step in &later {
            morning.apply(step);
            current.apply(step);
        }
        Self {
            history,
            settings: settings.clone(),
            today,
            morning,
            events,
            current,
        }
    }

    pub fn today(&self) -> NaiveDate {
        self.today.date()
    }

    /// What is left for today.
    pub fn plan(&self, request: &Request) -> DayPlan {
        let mut progress = self.morning.clone();
        self.resume(&mut progress, &self.settings, request.topic)
            .plan(request.more)
    }

    /// Tomorrow's plan, if nothing more is done today.
    pub fn tomorrow(&self) -> DayPlan {
        let mut progress = self.current.clone();
        Session::open(&mut progress, &self.settings, None, self.today + 1).plan(false)
    }

    /// Today as it has gone so far, from a copy of the morning's progress.
    fn resume<'s>(
        &self,
        morning: &'s mut Progress<'a>,
        settings: &Settings,
        topic: Option<&str>,
    ) -> Session<'s, 'a> {
        let mut session = Session::open(morning, settings, topic, self.today);
        for event in &self.events {
            session.follow(event);
        }
        session
    }
}
