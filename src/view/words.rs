//! Times, counts and dates, as every screen says them.

use chrono::NaiveDate;

use crate::schedule::Plan;

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A day that has passed is today, as that is when it will be done.
pub fn day(date: NaiveDate, today: NaiveDate) -> String {
    match (date - today).num_days() {
        ..=0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

pub fn load(plan: &Plan) -> String {
    match plan.drills.len() {
        0 => "nothing is due".to_owned(),
        drills => {
            let minutes = count(plan.minutes as usize, "minute");
            format!("{}, about {minutes}", count(drills, "drill"))
        }
    }
}
