//! What the terminal and the report say alike.

use chrono::{Datelike, Days, NaiveDate};

use crate::catalogue::Catalogue;
use crate::record::Outcome;
use crate::schedule::{
    ClaimKind, ENOUGH_ATTEMPTS, ENOUGH_REVIEWS, ForecastWeek, NumberedAttempt, RECENT_ATTEMPTS,
    RecallBand, RecurringMistake, ReviewResult, Status, TopicStats,
};
use crate::text::count;
use crate::view::words::{NOT_JUDGED, clock, day};

pub const NOTHING_YET: &str = "No attempts yet. `etude next` opens your first drill.";
pub const NO_BLOCKS: &str = "No block has been tried from memory yet.";
/// The least attempts in a day for each shade of the calendar, and its label.
pub const SHADES: [(usize, &str); 5] = [(0, "0"), (1, "1-2"), (3, "3-5"), (6, "6-9"), (10, "10+")];

pub fn shade(attempts: usize) -> usize {
    SHADES.partition_point(|&(least, _)| least <= attempts) - 1
}

/// The name of the month, over the first of its weeks in a calendar.
pub fn month_starting(monday: NaiveDate) -> Option<String> {
    (monday.day() <= 7).then(|| monday.format("%b").to_string())
}

pub fn days_of_week(monday: NaiveDate) -> [NaiveDate; 7] {
    std::array::from_fn(|day| monday + Days::new(day as u64))
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn duration(minutes: u64) -> String {
    match minutes {
        ..120 => count(minutes as usize, "minute"),
        _ => count((minutes as usize + 30) / 60, "hour"),
    }
}

/// What a prediction rests on.
pub fn basis(attempts: u32) -> String {
    let attempts = attempts as usize;
    let only = if attempts < ENOUGH_ATTEMPTS {
        "only "
    } else {
        ""
    };
    format!("from {only}{}", count(attempts, "attempt"))
}

pub fn workload(week: &ForecastWeek) -> String {
    let reviews = count(week.reviews as usize, "review");
    format!("{reviews}, {} new", week.new_blocks + week.new_problems)
}

pub fn coverage(topic: &TopicStats) -> String {
    let mut text = format!("{} of {} drills", topic.practised, topic.drills);
    for (drills, state) in [
        (topic.lapsed, "failed last time"),
        (topic.learning, "being learned"),
    ] {
        if drills > 0 {
            text += &format!(", {drills} {state}");
        }
    }
    text
}

pub fn range(band: &RecallBand) -> String {
    format!("{:.0}-{}", band.from * 100.0, percent(band.to))
}

pub fn too_few_reviews(bands: &[RecallBand]) -> String {
    let reviews: usize = bands.iter().map(|band| band.reviews).sum();
    format!(
        "Too few reviews to tell: {reviews} so far. It takes {ENOUGH_REVIEWS} for which about the \
         same recall was predicted."
    )
}

pub fn no_mistakes(attempts: usize) -> String {
    let attempts = count(attempts.min(RECENT_ATTEMPTS), "attempt");
    format!("None was made twice in your last {attempts}.")
}

pub fn explanation<'a>(recurring: &RecurringMistake, catalogue: &'a Catalogue) -> Option<&'a str> {
    let manifest = catalogue.get(recurring.drill)?.manifest();
    Some(&manifest.mistake(recurring.mistake)?.says)
}

pub fn last_made(recurring: &RecurringMistake) -> String {
    let last = format!("Last on {}, in {}.", recurring.date, recurring.drill);
    match recurring.block.filter(|&block| block != recurring.drill) {
        Some(block) => format!("{last} Revisit {block}."),
        None => last,
    }
}

/// Where a drill stands, in a few sentences.
pub fn standing(status: &Status, today: NaiveDate) -> String {
    let (Some(recall), Some(due)) = (status.recall, status.due) else {
        return match status.claim {
            None => "Not practised yet.",
            Some(ClaimKind::Imported) => "An old solution passed. It may come up as a spot check.",
            Some(ClaimKind::Known) => "You marked it as known. It may come up as a spot check.",
        }
        .to_owned();
    };
    let next = match status.suspended {
        true => "Suspended".to_owned(),
        false => format!("Due {}", day(due, today)),
    };
    let attempts = count(status.attempts as usize, "attempt");
    let best = status.best_seconds.map(clock);
    let best = best.map_or_else(String::new, |best| format!(", the best in {best}"));
    let caveat = match status.result == Some(ReviewResult::Recalled)
        && (status.attempts as usize) < ENOUGH_ATTEMPTS
    {
        true => " That is too few for more than a rough prediction.",
        false => "",
    };
    let recall = match status.result {
        Some(ReviewResult::Failed) => "not shown, since the last attempt failed".to_owned(),
        Some(ReviewResult::Learned) => "not tested yet, since you have just learned it".to_owned(),
        Some(ReviewResult::SawCode) => "not tested, since you had seen the code".to_owned(),
        _ => percent(recall),
    };
    format!("Recall today: {recall}. {next}. {attempts}{best}.{caveat}")
}

/// What marked an attempt, besides its rating and time.
pub fn remarks(numbered: &NumberedAttempt) -> String {
    let attempt = numbered.rated_attempt.attempt;
    let additions = &attempt.additions;
    let is_learning = additions.learned || additions.guided;
    let count_of = |number: u32, noun| (number > 0).then(|| count(number as usize, noun));
    let flag = |is_set: bool, word: &str| is_set.then(|| word.to_owned());
    let remarks = [
        flag(numbered.replaced, "replaced by a better pass"),
        flag(numbered.undone && !numbered.replaced, "undone"),
        flag(additions.imported, "imported"),
        flag(additions.guided, "guided"),
        flag(
            attempt.outcome == Outcome::GaveUp,
            if additions.guided {
                "unfinished"
            } else {
                "gave up"
            },
        ),
        flag(attempt.saw_solution && !is_learning, "saw the solution"),
        flag(
            additions.saw_code && !attempt.saw_solution && !is_learning,
            "had seen the code",
        ),
        count_of(attempt.hints, "hint"),
        count_of(attempt.failed_checks, "failed check"),
        flag(additions.unjudged, NOT_JUDGED),
        flag(attempt.slow, "slow"),
        flag(additions.broken_rule.is_some(), "broke a rule"),
        flag(attempt.away, "time away"),
        flag(attempt.interview, "interview"),
    ];
    let mistakes = attempt.mistakes.iter().cloned();
    Vec::from_iter(remarks.into_iter().flatten().chain(mistakes)).join(", ")
}
