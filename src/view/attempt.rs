//! The verdicts and the help of an attempt, and how the attempt ended.

use chrono::NaiveDate;
use ratatui::style::Style;
use ratatui::text::{Span, Text};

use super::code::{code, mistake_diff};
use super::page::{Page, span};
use super::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG};
use super::verdict::{mistake, verdict};
use super::words::{clock, day};
use crate::catalogue::Drill;
use crate::judge::GradeReport;
use crate::practice::{ActiveAttempt, ClosedAttempt, Lesson, ModelSolution};
use crate::record::{Outcome, Rating};
use crate::schedule::ReviewResult;

/// The verdict on the scratch file. A mock interview names no mistake before its debrief.
pub fn attempt_verdict(open: &ActiveAttempt, report: &GradeReport, width: usize) -> Text<'static> {
    // The learner knows the file, and its folder would fill each line of an error.
    let folder = open.path.with_file_name("");
    let report = GradeReport {
        message: report.message.replace(&*folder.to_string_lossy(), ""),
        mistake: report.mistake.clone().filter(|_| !open.state.interview),
        ..report.clone()
    };
    verdict(open.drill, &report, "etude check", width)
}

/// The hints given so far.
pub fn hints(open: &ActiveAttempt, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let total = open.drill.manifest().hints.len();
    for (hint, number) in open.hints().iter().zip(1..) {
        page.item(
            span(format!("Hint {number}/{total}  "), ACCENT),
            hint,
            PLAIN,
        );
    }
    page.finish()
}

/// The lesson's text and the target complexity.
pub fn lesson_text(drill: &Drill, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.prose(drill.manifest().lesson.trim());
    if let Some(target) = &drill.manifest().complexity {
        page.gap();
        page.item(span("Target  ", FAINT), target, PLAIN);
    }
    page.finish()
}

pub fn model(model: &ModelSolution, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.item(
        Span::default(),
        &model.language_note().unwrap_or_default(),
        FAINT,
    );
    page.gap();
    page.lines(code(model.code, model.language, width));
    page.finish()
}

pub fn lesson(lesson: &Lesson, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.lines(lesson_text(lesson.drill, width));
    page.heading("Model solution");
    page.lines(model(&lesson.model, width));
    page.finish()
}

/// The time, the rating, when the drill is due again and what was unlocked.
pub fn outcome(
    closed: &ClosedAttempt,
    drill: &Drill,
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    let mut row = |label: &str, spans| {
        let mut value = Page::new(width.saturating_sub(12));
        value.wrapped(spans);
        page.hang(span(format!("  {label:10}"), FAINT), value.finish().lines);
    };
    if closed.attempt.outcome == Outcome::Passed {
        let seconds = closed.attempt.seconds.unwrap_or(0);
        let par = format!(
            "  par {}",
            clock(drill.manifest().par_minutes.saturating_mul(60))
        );
        let mut time = vec![span(clock(seconds), STRONG), span(par, PLAIN)];
        time.extend(closed.best_seconds.map(|best| {
            match seconds < best
                && !closed.attempt.away
                && closed.rated.result == ReviewResult::Recalled
            {
                true => span(format!("  a new best, down from {}", clock(best)), GOOD),
                false => span(format!("  your best {}", clock(best)), PLAIN),
            }
        }));
        time.extend(
            closed
                .attempt
                .away
                .then(|| span("  Time away is left out.", FAINT)),
        );
        row("time", time);
    }
    let (label, style) = rating_label(closed.rated.rating, closed.rated.result);
    let reason = span(format!("  {}", closed.rated.reason), PLAIN);
    row("rating", vec![span(label, style.bold()), reason]);
    if let Some(due) = closed.due {
        let mut when = vec![span(
            format!("{}, {}", day(due, today), due.format("%a %-d %b")),
            PLAIN,
        )];
        if closed.resting {
            when.push(span("  It keeps failing, so it gets a rest.", FAINT));
        } else if !closed.first_today {
            when.push(span("  Only the day's first attempt moves that.", FAINT));
        } else if closed.interview.is_some_and(|date| date < due) {
            when.push(span("  That is after your interview.", FAINT));
        }
        row("returns", when);
    } else if !drill.is_judged() {
        row("returns", vec![span("only if it is on your list", PLAIN)]);
    }
    if !closed.unlocked.is_empty() {
        let titles = closed.unlocked.iter().map(|drill| &*drill.manifest().title);
        row(
            "unlocked",
            vec![span(Vec::from_iter(titles).join(", "), ACCENT)],
        );
    }
    page.finish()
}

/// The mistakes named along the way, each with the diff that corrects it.
pub fn mistakes_made(closed: &ClosedAttempt, drill: &Drill, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for id in &closed.attempt.mistakes {
        if let Some(named) = drill.manifest().mistake(id) {
            page.gap();
            page.lines(mistake(named, &drill.id, width));
            page.gap();
            page.lines(mistake_diff(drill, named, width));
        }
    }
    page.finish()
}

/// A rating as it is shown. A pass after an offered lesson is scheduled as `hard`, but is no verdict
/// on the learner.
pub fn rating_label(rating: Rating, result: ReviewResult) -> (&'static str, Style) {
    match result {
        ReviewResult::Learned => ("learned", ACCENT),
        _ => (rating.name(), rating_style(rating)),
    }
}

pub fn rating_style(rating: Rating) -> Style {
    match rating {
        Rating::Again => BAD,
        Rating::Hard => NOTICE,
        Rating::Good | Rating::Easy => GOOD,
    }
}
