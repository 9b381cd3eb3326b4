//! What the commands of an attempt print, each ending on what to do next.

use chrono::NaiveDate;
use ratatui::text::{Span, Text};

use super::attempt;
use super::lesson::{self, lesson_text};
use super::page::{Page, span};
use super::statement::{write_link, write_ratings};
use super::style::{FAINT, PLAIN};
use super::words::clock;
use crate::catalogue::{Drill, Primer};
use crate::judge::GradeReport;
use crate::lang::Language;
use crate::practice::{ActiveAttempt, ClosedAttempt, Introduction, Lesson, RecordedCheck, heading};

/// `resumed_at` is the attempt's time so far, where it was under way already.
pub fn opened(
    open: &ActiveAttempt,
    introduction: &Introduction,
    resumed_at: Option<u32>,
    set_aside: Option<&ActiveAttempt>,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    let (title, advice) = match open.state.interview {
        true => (
            "Mock interview".to_owned(),
            "`etude check` submits it, and `etude giveup` ends it.",
        ),
        false if open.state.guided => (
            heading(open.drill.manifest()),
            "Write each step as code, then run `etude check`. Checks and hints cost nothing here.",
        ),
        false => (
            heading(open.drill.manifest()),
            "Fill it in, then run `etude check`. If stuck: `etude hint` or `etude learn`.",
        ),
    };
    page.title(&title);
    page.prose(&open.state.reason);
    if let Some(seconds) = resumed_at {
        let (time, language) = (clock(seconds), open.language.about().title);
        page.prose(&format!(
            "Resumed at {time}, in {language}; `--lang` changes the language."
        ));
    }
    if let Some(other) = set_aside {
        let note = match &other.drill.id {
            _ if other.state.interview => {
                "Set the mock aside; `etude interview` resumes it.".to_owned()
            }
            id => format!("Set {id} aside; `etude start {id}` resumes it."),
        };
        page.item(Span::default(), &note, FAINT);
    }
    let primers = &introduction.primers;
    if !primers.is_empty() {
        let commands = Vec::from_iter(primers.iter().map(|it| format!("`etude learn {}`", it.id)));
        page.prose(&format!("Read first: {}.", commands.join(", ")));
    }
    if introduction.suggests_steps {
        let id = &open.drill.id;
        page.prose(&format!(
            "`etude start {id} --guided` gives you its steps to follow."
        ));
    }
    if introduction.has_lesson {
        page.gap();
        page.lines(lesson_text(open.drill, None, width));
        page.heading("Your turn");
        page.prose("The statement and the steps are in this file:");
    }
    if !open.steps_to_show().is_empty() {
        page.gap();
        page.lines(lesson::steps(open.steps_to_show(), width));
    }
    if let Some(link) = open.drill.unjudged_link() {
        page.gap();
        write_link(&mut page, link);
        page.prose("Code that you put in this file is kept with the attempt:");
        path(&mut page, open);
        page.prose("Then say how it went:");
        write_ratings(&mut page, |it| format!("etude done {:5}", it.name()));
    } else {
        path(&mut page, open);
        page.prose(advice);
    }
    page.finish()
}

/// After `etude done`.
pub fn rated(
    closed: &ClosedAttempt,
    drill: &Drill,
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    page.title(&drill.manifest().title);
    page.gap();
    ending(&mut page, closed, drill, today);
    page.finish()
}

pub fn checked(checked: &RecordedCheck, today: NaiveDate, width: usize) -> Text<'static> {
    let (mut page, open) = (Page::new(width), &checked.open);
    let report = GradeReport {
        // The ending names all of the attempt's mistakes.
        mistake: checked
            .report
            .mistake
            .clone()
            .filter(|_| checked.closed.is_none() || open.has_passed()),
        ..checked.report.clone()
    };
    page.lines(attempt::attempt_verdict(open, &report, width));
    page.gap();
    if let Some(closed) = checked.closed.as_ref().filter(|_| open.has_passed()) {
        // The diffs of its mistakes would give away the solution that is still to be found.
        page.lines(attempt::outcome(closed, open.drill, today, width));
        page.gap();
        page.prose(
            "Improve it in the same file today, and `etude check` replaces this pass with the \
             better one. `etude next` goes on.",
        );
    } else if let Some(closed) = &checked.closed {
        write_approaches(&mut page, closed, open.drill);
        ending(&mut page, closed, open.drill, today);
    } else if open.is_untouched() {
        page.prose("The file is still the stub. Write your code in it, and save:");
        path(&mut page, open);
    } else if open.has_passed() {
        page.item(
            Span::default(),
            "Your earlier pass stands until this passes.",
            FAINT,
        );
    } else if checked.counted {
        let failed = open.state.failed_checks;
        let note = format!(
            "That was a hidden case, so it counts as failed check {failed}: two make the rating \
             `hard`, and four `again`. Failing this case once more costs only time."
        );
        page.item(Span::default(), &note, FAINT);
    }
    page.finish()
}

/// In full until the problem has been recalled once.
fn write_approaches(page: &mut Page, closed: &ClosedAttempt, drill: &Drill) {
    if drill.teaching().approaches.is_empty() || closed.attempt.interview {
        return;
    }
    if closed.best_seconds.is_none() {
        page.lines(lesson_text(drill, None, page.width()));
        page.gap();
    }
    let pointer = format!(
        "`etude learn {}` shows the approaches with their code.",
        drill.id
    );
    page.item(Span::default(), &pointer, FAINT);
    page.gap();
}

pub fn taught_without_code(drill: &Drill, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.title(&drill.manifest().title);
    page.gap();
    page.lines(lesson_text(drill, None, width));
    page.finish()
}

pub fn primer(primer: &Primer, language: &'static dyn Language, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.title(&primer.manifest.title);
    page.gap();
    page.lines(lesson::primer(primer, language, width));
    page.finish()
}

pub fn hinted(open: &ActiveAttempt, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.lines(attempt::hints(open, width));
    page.gap();
    page.prose(match open.hints_left() {
        0 => "That was the last. `etude learn` shows the solution.",
        1 if !open.state.guided => {
            "The last hint nearly gives the answer, so the rating would be `again`."
        }
        _ => "",
    });
    page.finish()
}

pub fn taught(lesson: &Lesson, is_open: bool, width: usize) -> Text<'static> {
    let mut page = lesson_page(lesson, width);
    if let primers @ [first, ..] = &lesson.drill.manifest().primers[..] {
        let note = format!(
            "Its primers: {}; as in `etude learn {first}`.",
            primers.join(", ")
        );
        page.item(Span::default(), &note, FAINT);
    }
    if is_open {
        page.prose("Now write it from memory, and run `etude check`.");
    }
    page.finish()
}

pub fn given_up(
    closed: &ClosedAttempt,
    lesson: &Lesson,
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let mut page = lesson_page(lesson, width);
    ending(&mut page, closed, lesson.drill, today);
    page.finish()
}

fn lesson_page(lesson: &Lesson, width: usize) -> Page {
    let mut page = Page::new(width);
    page.title(&lesson.drill.manifest().title);
    page.gap();
    match lesson.drill.unjudged_link() {
        Some(link) => {
            page.prose("It is not judged, so etude has no solution to show. Read one at");
            page.whole(span(format!("  {link}"), PLAIN));
        }
        None => page.lines(lesson::lesson(lesson, width)),
    }
    page.gap();
    page
}

fn ending(page: &mut Page, closed: &ClosedAttempt, drill: &Drill, today: NaiveDate) {
    if !closed.attempt.mistakes.is_empty() {
        page.heading("Along the way");
        page.lines(attempt::mistakes_made(closed, drill, page.width()));
        page.gap();
    }
    page.lines(attempt::outcome(closed, drill, today, page.width()));
    page.gap();
    page.prose(match closed.attempt.additions.guided {
        true => "`etude next` goes on.",
        false => "`etude next` goes on; `etude rate` changes the rating.",
    });
}

fn path(page: &mut Page, open: &ActiveAttempt) {
    page.gap();
    page.whole(span(format!("  {}", open.path.display()), PLAIN));
    page.gap();
}
