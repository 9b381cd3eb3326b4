//! The verdicts and the help of an attempt, and how the attempt ended.

use chrono::NaiveDate;
use ratatui::style::Style;
use ratatui::text::Text;

use super::code::{mistake_diff, own_fix};
use super::page::{Page, span};
use super::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG};
use super::verdict::{VerdictView, mistake};
use super::words::{clock, day};
use crate::catalogue::Drill;
use crate::judge::GradeReport;
use crate::lang;
use crate::practice::{ActiveAttempt, ClosedAttempt, learner_code};
use crate::record::{Attempt, Outcome, Rating};
use crate::schedule::{Rated, ReviewResult};

/// The verdict on the scratch file. A mock interview names no mistake before its debrief.
pub fn attempt_verdict(open: &ActiveAttempt, report: &GradeReport, width: usize) -> Text<'static> {
    view_of(open, "etude check", width).verdict(&as_shown(open, report))
}

/// One run of the scratch file. `origin` says where its input comes from.
pub fn attempt_run(
    open: &ActiveAttempt,
    report: &GradeReport,
    origin: &str,
    width: usize,
) -> Text<'static> {
    view_of(open, "etude run", width).run(&as_shown(open, report), origin)
}

fn view_of<'a>(open: &ActiveAttempt<'a>, command: &'a str, width: usize) -> VerdictView<'a> {
    VerdictView {
        drill: open.drill,
        notation: open.language.about().notation,
        command,
        width,
    }
}

fn as_shown(open: &ActiveAttempt, report: &GradeReport) -> GradeReport {
    let (mut report, folder) = (report.clone(), open.path.with_file_name(""));
    report.mistake.take_if(|_| open.state.interview);
    // The learner knows the file, and its folder would fill each line of an error.
    let of_run = report.run.as_mut().map(|run| &mut run.message);
    for message in [&mut report.message].into_iter().chain(of_run) {
        *message = message.replace(&*folder.to_string_lossy(), "");
    }
    report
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
    if closed.attempt.outcome == Outcome::Passed && !closed.attempt.additions.guided {
        let seconds = closed.attempt.seconds.unwrap_or(0);
        let minutes = |par: u32| clock(par.saturating_mul(60));
        let par = match closed.attempt.additions.par_minutes {
            Some(own) => format!("  par {} at your pace", minutes(own)),
            None => format!("  par {}", minutes(drill.manifest().par_minutes)),
        };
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
    let (label, style) = attempt_label(closed.rated, closed.attempt.outcome);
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
    if let Some(note) = &closed.note {
        page.item(span(format!("  {:10}", "your note"), FAINT), note, PLAIN);
    }
    page.finish()
}

/// The mistakes named along the way, each with the learner's own fix and the model solution's.
pub fn mistakes_made(closed: &ClosedAttempt, drill: &Drill, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for id in &closed.attempt.mistakes {
        if let Some(named) = drill.manifest().mistake(id) {
            page.gap();
            page.lines(mistake(named, &drill.id, width));
            page.gap();
            if let Some([wrong, right]) = before_and_after(&closed.attempt, id, drill) {
                page.lines(own_fix(&wrong, &right, width));
                page.gap();
            }
            page.lines(mistake_diff(drill, named, width));
        }
    }
    page.finish()
}

/// The learner's code that had the mistake, and their code that passed in the same language.
fn before_and_after(attempt: &Attempt, mistake: &str, drill: &Drill) -> Option<[String; 2]> {
    let mut examples = attempt.additions.mistake_examples.iter();
    let example = examples.find(|it| it.mistake == mistake)?;
    let is_fixed =
        attempt.outcome == Outcome::Passed && attempt.language.as_ref() == Some(&example.language);
    let (signature, language) = (
        &drill.manifest().signature,
        lang::find(&example.language).ok()?,
    );
    let passed = learner_code(attempt.code.as_ref()?, signature, language);
    (is_fixed && passed != example.code).then(|| [example.code.clone(), passed])
}

/// A rating as it is shown. A pass after an offered lesson is scheduled as `hard`, but is no verdict
/// on the learner.
pub fn rating_label(rating: Rating, result: ReviewResult) -> (&'static str, Style) {
    match result {
        ReviewResult::Learned => ("learned", ACCENT),
        _ => (rating.name(), rating_style(rating)),
    }
}

/// As `rating_label`, but guided work that was left unfinished is not yet learned.
pub fn attempt_label(rated: Rated, outcome: Outcome) -> (&'static str, Style) {
    match (rated.result, outcome) {
        (ReviewResult::Learned, Outcome::GaveUp) => ("guided", ACCENT),
        _ => rating_label(rated.rating, rated.result),
    }
}

pub fn rating_style(rating: Rating) -> Style {
    match rating {
        Rating::Again => BAD,
        Rating::Hard => NOTICE,
        Rating::Good | Rating::Easy => GOOD,
    }
}
