//! The rating that an attempt earns.

use super::Entry;
use crate::record::{Attempt, Outcome, Rating};

/// Assumed of a drill that is not in the course.
const USUAL_HINTS: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    /// A whole sentence.
    pub reason: &'static str,
}

/// Rates an attempt by its own fields. `entry` is `None` for an unknown drill, which has no par.
pub fn rate(attempt: &Attempt, entry: Option<&Entry>) -> Rated {
    use Rating::{Again, Easy, Good, Hard};

    let last_hint = entry.map_or(USUAL_HINTS, |entry| entry.hints).max(1);
    let times = attempt.seconds.zip(entry.map(Entry::par_seconds));
    let times = times.map(|(taken, par)| (u64::from(taken), u64::from(par)));
    let late = times.is_some_and(|(taken, par)| 2 * taken > 3 * par);
    let quick = times.is_some_and(|(taken, par)| 2 * taken <= par);
    let failed = attempt.failed_checks;

    let (rating, reason) = match attempt.rating {
        Some(rating) => return Rated::chosen(rating),
        None if attempt.outcome == Outcome::GaveUp => (Again, "You gave up."),
        None if attempt.saw_solution => (Again, "You saw the solution."),
        None if attempt.hints >= last_hint => (Again, "You saw the last hint."),
        None if failed >= 4 => (Again, "Four or more checks failed on hidden cases."),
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
    Rated { rating, reason }
}

impl Rated {
    pub fn chosen(rating: Rating) -> Self {
        Self {
            rating,
            reason: "You chose this rating.",
        }
    }
}
