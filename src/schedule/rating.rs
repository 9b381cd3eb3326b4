//! The rating that an attempt earns.

use serde::Serialize;

use super::CourseEntry;
use crate::record::{Attempt, Outcome, Rating};

/// The number of hints assumed for a drill that is not in the course.
const DEFAULT_HINTS: u32 = 3;

/// A rating, with what it says about memory and why it was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    pub result: ReviewResult,
    /// The reason, as a whole sentence for the learner.
    pub reason: &'static str,
}

/// What an attempt shows about the learner's memory. The last two are passes that did not test it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewResult {
    Recalled,
    Failed,
    /// It was guided, or followed a lesson that etude offered.
    Learned,
    /// The learner had seen a solution that day.
    SawCode,
}

/// Rates an attempt by its own fields. `entry` is `None` for an unknown drill, which has no par.
pub fn rate(attempt: &Attempt, entry: Option<&CourseEntry>) -> Rated {
    use Rating::{Again, Easy, Good, Hard};

    let last_hint = entry.map_or(DEFAULT_HINTS, |entry| entry.hints).max(1);
    let times = attempt.seconds.zip(entry.map(CourseEntry::par_seconds));
    let times = times.map(|(taken, par)| (u64::from(taken), u64::from(par)));
    let own_par = 60 * u64::from(attempt.additions.par_minutes.unwrap_or(0));
    let late = times.is_some_and(|(taken, par)| 2 * taken > 3 * par.max(own_par));
    let quick = times.is_some_and(|(taken, par)| 2 * taken <= par);
    let (failed, additions) = (attempt.failed_checks, &attempt.additions);

    let (rating, reason) = match attempt.rating {
        _ if additions.guided => return guided(attempt.outcome),
        // The record states these ratings outright, so that a release that does not read
        // `additions` rates them the same.
        Some(Hard) if additions.learned => return LEARNED,
        Some(Hard) if additions.saw_code => return SAW_CODE,
        Some(Hard) if additions.broken_rule.is_some() => (Hard, BROKE_A_RULE),
        Some(Hard) if additions.replaces.is_some() => (Hard, "You improved on today's first pass."),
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
        None if additions.broken_rule.is_some() => (Hard, BROKE_A_RULE),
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

fn guided(outcome: Outcome) -> Rated {
    let reason = match outcome {
        Outcome::Passed => "You wrote it from its steps. Next time is from memory.",
        Outcome::GaveUp => "Guided work is not rated. It comes back with its steps.",
    };
    Rated { reason, ..LEARNED }
}

const BROKE_A_RULE: &str = "The answers were right, but the code broke a rule of the drill.";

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
    /// The result of an attempt that was made from memory and got this rating.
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
