//! Keeps an attempt that a fast clock dated ahead from outranking those that came after it.
//!
//! An attempt lists the known ones that are dated after it, in `made_after`. They are then taken to
//! have happened just before it. Being part of the record, that holds on every machine, and still
//! holds once their dates have passed.

use std::collections::HashMap;

use super::day::Day;
use super::{History, RatedAttempt};
use crate::record::Moment;

/// With more days of practice than this ahead of it, the present clock is more likely the wrong one.
const MAX_DAYS_AHEAD: usize = 7;
const MAX_LISTED: usize = 500;

impl History<'_> {
    /// The `made_after` field for an attempt made now at this drill. If the present clock is
    /// probably slow, it lists only the drill's own attempts, so that the rest of the history stays
    /// where it is.
    pub fn dated_after(&self, now: Moment, drill: &str) -> Vec<String> {
        let mut ahead = Vec::from_iter(self.attempts().iter().filter(|it| it.at > now));
        if ahead.chunk_by(|a, b| a.day == b.day).count() > MAX_DAYS_AHEAD {
            ahead.retain(|it| it.attempt.drill == drill);
        }
        let latest = ahead.iter().rev().take(MAX_LISTED);
        latest.map(|it| it.attempt.id.clone()).collect()
    }
}

/// Moves each attempt that another lists to that one's time, and sorts them all.
pub(super) fn put_in_order(attempts: &mut [RatedAttempt]) {
    let mut bounds: HashMap<&str, Moment> = HashMap::new();
    for later in attempts.iter().map(|it| it.attempt) {
        for id in &later.additions.made_after {
            let bound = bounds.entry(id).or_insert(later.finished_at);
            *bound = later.finished_at.min(*bound);
        }
    }
    for it in attempts.iter_mut() {
        if let Some(&bound) = bounds.get(&*it.attempt.id).filter(|&&at| at < it.at) {
            (it.at, it.day) = (bound, Day::of(bound));
        }
    }
    attempts.sort_by_key(|it| (it.day, it.order()));
    // Only a drill's first attempt of a day moves its schedule, and one that was moved to this day
    // must not take that place from an attempt that is known to belong here.
    for day in attempts.chunk_by_mut(|a, b| a.day == b.day) {
        for index in 0..day.len() {
            let (it, later) = (day[index], &day[index + 1..]);
            day[index].is_superseded = Day::of(it.attempt.finished_at) != it.day
                && later.iter().any(|other| other.drill == it.drill);
        }
    }
}
