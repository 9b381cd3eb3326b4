//! The rating that an attempt earns.

use serde::Serialize;

use super::Entry;
use crate::record::{Attempt, Outcome, Rating};

/// Assumed of a drill that is not in the course.
const USUAL_HINTS: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    pub result: ReviewResult,
    /// A whole sentence.
    pub reason: &'static str,
}

/// What an attempt says about the learner's memory. The last two are passes that say nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewResult {
    Recalled,
    Failed,
    /// It followed a lesson that etude offered.
    Learned,
    /// The learner had seen a solution that day.
    SawCode,
}

/// Rates an attempt by its own fields. `entry` is `None` for an unknown drill, which has no par.
pub fn rate(attempt: &Attempt, entry: Option<&Entry>) -> Rated {
    use Rating::{Again, Easy, Good, Hard};

    let last_hint = entry.map_or(USUAL_HINTS, |entry| entry.hints).max(1);
    let times = attempt.seconds.zip(entry.map(Entry::par_seconds));
    let times = times.map(|(taken, par)| (u64::from(taken), u64::from(par)));
    let late = times.is_some_and(|(taken, par)| 2 * taken > 3 * par);
    let quick = times.is_some_and(|(taken, par)| 2 * taken <= par);
    let (failed, additions) = (attempt.failed_checks, &attempt.additions);

    let (rating, reason) = match attempt.rating {
        // The record states these three ratings, for a release that does not read `additions`.
        Some(Hard) if additions.learned => return LEARNED,
        Some(Hard) if additions.saw_code => return SAW_CODE,
        Some(Hard) if additions.replaces.is_some() => (Hard, "You improved on a slow pass."),
        Some(rating) => return Rated::chosen(rating),
        None if attempt.outcome == Outcome::GaveUp => (Again, "You gave up."),
        None if additions.learned => return LEARNED,
        None if attempt.saw_solution => (Again, "You saw the solution."),
        None if attempt.hints >= last_hint => (Again, "You saw the last hint."),
        None if failed >= 4 => (Again, "Four or more checks failed on hidden cases."),
        None if additions.saw_code => return SAW_CODE,
        None if attempt.hints > 0 => (Hard, "You took a hint."),
        None if failed >= 2 => (Hard, "More than one check failed on a hidden case."),
        None if attempt.slow => (Hard, "The answers were right, but the algorithm was slow."),
        None if late => (Hard, "You took over one and a half times par."),
        None if failed == 1 => (Good, "You passed after one check failed on a hidden case."),
        None if attempt.away => (Good, "You passed, with some time away."),
        None if quick => (
            Easy,
            "You passed within half of par, and failed no hidden case.",
        ),
        None => (Good, "You passed with no hint, and failed no hidden case."),
    };
    Rated {
        reason,
        ..Rated::chosen(rating)
    }
}

const LEARNED: Rated = Rated {
    rating: Rating::Hard,
    result: ReviewResult::Learned,
    reason: "You wrote it after its lesson. Next time is from memory.",
};

const SAW_CODE: Rated = Rated {
    rating: Rating::Hard,
    result: ReviewResult::SawCode,
    reason: "You had seen a solution that day, so it comes back soon.",
};

impl Rated {
    pub fn chosen(rating: Rating) -> Self {
        Self {
            rating,
            result: ReviewResult::of(rating),
            reason: "You chose this rating.",
        }
    }
}

impl ReviewResult {
    /// Of an attempt that was made from memory.
    pub(super) fn of(rating: Rating) -> Self {
        match rating {
            Rating::Again => Self::Failed,
            _ => Self::Recalled,
        }
    }

    pub fn is_from_memory(self) -> bool {
        matches!(self, Self::Recalled | Self::Failed)
    }
}
