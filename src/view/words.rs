//! Times, dates and loads, as every screen says them.

use chrono::NaiveDate;
use ratatui::style::Style;

use super::style::{ACCENT, NOTICE};
use crate::schedule::{ClaimKind, DayPlan, Extra, GoalProgress, ReviewResult};
use crate::text::count;

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The mark of a problem that etude has no drill for.
pub const NOT_JUDGED: &str = "not judged";

/// A day that has passed is today, as that is when it will be done.
pub fn day(date: NaiveDate, today: NaiveDate) -> String {
    match (date - today).num_days() {
        ..=0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

/// What stands in place of a figure for recall, where the last review showed none.
pub fn unproven_label(result: ReviewResult) -> Option<(&'static str, Style)> {
    match result {
        ReviewResult::Recalled => None,
        ReviewResult::Failed => Some(("failed", NOTICE)),
        ReviewResult::Learned => Some(("learned", ACCENT)),
        ReviewResult::SawCode => Some(("saw code", ACCENT)),
    }
}

pub fn claim_label(claim: ClaimKind) -> &'static str {
    match claim {
        ClaimKind::Imported => "old solve",
        ClaimKind::Known => "known",
    }
}

/// How far the learner is on the way to a goal, such as "3 of 5 blocks, about 9 days".
pub fn goal(goal: &GoalProgress, today: NaiveDate) -> String {
    let wait = match goal.expected.map(|date| (date - today).num_days()) {
        _ if goal.reached => return "reached".to_owned(),
        None => "beyond the forecast".to_owned(),
        Some(..=0) => "perhaps today".to_owned(),
        Some(days) => format!("about {}", count(days as usize, "day")),
    };
    match goal.blocks {
        0 => wait,
        blocks => format!(
            "{} of {}, {wait}",
            goal.blocks_ready,
            count(blocks, "block")
        ),
    }
}

pub fn extra(extra: &Extra) -> String {
    match extra {
        Extra::Mock => "The interview is close, so sit a mock one: `etude interview`.".to_owned(),
        Extra::Primer { name, before } => {
            format!("Before {before}, read a short primer: `etude learn {name}`.")
        }
        Extra::Lesson { name, missed } => {
            format!("The quiz on {missed} points to a lesson: `etude learn {name} --no-code`.")
        }
        Extra::Quiz { problems } => format!(
            "A quiz on {}, at a minute each: `etude quiz`.",
            count(*problems as usize, "problem")
        ),
    }
}

pub fn load(plan: &DayPlan) -> String {
    match plan.drills.len() {
        0 => "nothing is due".to_owned(),
        drills => {
            let minutes = count(plan.minutes as usize, "minute");
            format!("{}, about {minutes}", count(drills, "drill"))
        }
    }
}

pub fn due(due: Option<NaiveDate>, today: NaiveDate) -> String {
    match due {
        Some(due) if due > today => format!("It is due {} ({due}).", day(due, today)),
        Some(_) => "It is due today.".to_owned(),
        None => "It is not scheduled.".to_owned(),
    }
}

/// Empty where nothing waits.
pub fn backlog(plan: &DayPlan) -> String {
    match plan.backlog {
        0 => String::new(),
        1 => "1 more review is due, and waits for another day.".to_owned(),
        more => format!("{more} more reviews are due, and are spread over the next days."),
    }
}
