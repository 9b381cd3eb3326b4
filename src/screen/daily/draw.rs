//! What the daily screen shows in each mode.

use ratatui::text::{Line, Text};

use super::{AttemptPage, DailyScreen, DaySummary, Mode, Question, help};
use crate::catalogue::Drill;
use crate::judge::GradeReport;
use crate::screen::{BodySize, Chrome, Key};
use crate::view::lesson::{lesson, lesson_text, model};
use crate::view::page::{Page, span};
use crate::view::sheet;
use crate::view::statement::facts;
use crate::view::style::{ACCENT, FAINT, NOTICE, STRONG};

impl DailyScreen<'_, '_> {
    pub(super) fn chrome(&self) -> Chrome {
        let mut chrome = match (&self.mode, &self.attempt) {
            (Mode::Trace(stepper, _), _) => {
                let mut chrome = stepper.chrome();
                chrome.keys.push(("esc", "leave"));
                chrome
            }
            (Mode::Browse(browser), _) => browser.chrome(),
            (Mode::Quiz(round), _) => round.chrome(self.now(), &self.body),
            (Mode::Reading(reading, _), _) => {
                let mut chrome = reading.chrome(&self.body);
                if self.is_reading_own_lesson() {
                    chrome.keys.retain(|&(key, _)| key != "s");
                    chrome.keys.insert(1, ("l", "show the code"));
                }
                chrome
            }
            (Mode::Summary(summary), _) => Chrome {
                heading: self.heading(summary.lesson.drill, summary.result()),
                status: summary.ratings(),
                keys: summary.keys(),
            },
            (Mode::Help(_), _) => page_chrome("Keys"),
            (Mode::Sheet(..), _) => page_chrome(sheet::TITLE),
            (Mode::TakenOver, _) => Chrome {
                keys: vec![("enter", "go on here")],
                ..self.day.chrome()
            },
            (Mode::Today, _) | (_, None) => self.day.chrome(),
            (_, Some(attempt)) => self.attempt_chrome(attempt),
        };
        if let Some(typing) = &self.typing {
            (chrome.status, chrome.keys) = (typing.line.line(), typing.line.keys());
        }
        if let Some(message) = &self.message {
            chrome.status = message.clone();
        }
        if let Some(question) = self.question {
            chrome.status = span(self.question_text(question), NOTICE.bold()).into();
            chrome.keys = match question {
                Question::Language => vec![("esc", "no change")],
                _ => vec![("y", "yes"), ("n", "no")],
            };
        }
        if self.is_quit(Key::Char('q')) {
            chrome.keys.push(("q", "quit"));
        }
        chrome
    }

    fn question_text(&self, question: Question) -> String {
        let words = match question {
            Question::LastHint => "Show the last hint? The rating will then be `again`.",
            Question::Learn => "Show the lesson and the solution? The rating will then be `again`.",
            Question::TraceModel => {
                "Step through the model solution? The rating will then be `again`."
            }
            Question::GiveUp => "Give up and see the solution? Your code is kept.",
            Question::Guide => "Show the solution's steps? The attempt is then not rated.",
            Question::Install(packages) => return packages.offer(),
            Question::Language => {
                let numbered = self.setup.tools.installed().into_iter().zip(1..);
                let choices = numbered.map(|(it, key)| format!("  {key} {}", it.about().title));
                return format!("Write it in{}", choices.collect::<String>());
            }
        };
        words.to_owned()
    }

    fn attempt_chrome(&self, attempt: &AttemptPage) -> Chrome {
        let mut status = Line::from(span(self.setup.display_path(&attempt.open.path), FAINT));
        let keys = match self.mode {
            Mode::Paused => vec![("p", "resume"), ("e", "edit"), ("b", "browse")],
            Mode::Lesson(_) => {
                status = span("Read until you could write it. Then it is hidden.", FAINT).into();
                vec![
                    ("e", "hide it and type it from memory"),
                    ("t", "trace"),
                    ("esc", "hide it"),
                ]
            }
            _ => attempt.keys(),
        };
        if let Some(request) = self.checker.running() {
            let doing = if request.installs {
                "Installing, and then checking…"
            } else {
                "Checking…"
            };
            status = Line::from(vec![
                span(doing, ACCENT.bold()),
                span("  esc stops it", FAINT),
            ]);
            if self.checker.is_warming_up() {
                status.push_span(span(" · the toolchain is still warming up", FAINT));
            }
        }
        let mut heading = self.heading(attempt.open.drill, attempt.clock(self.now()));
        let language = attempt.open.language.about().title;
        heading[1]
            .0
            .push_span(span(format!(" · {language}"), FAINT));
        Chrome {
            heading,
            status,
            keys,
        }
    }

    fn heading(&self, drill: &Drill, corner: Line<'static>) -> [(Line<'static>, Line<'static>); 2] {
        [
            (span(&drill.manifest().title, STRONG).into(), corner),
            (span(facts(drill), FAINT).into(), self.day.progress()),
        ]
    }
}

/// For a page that is only read.
fn page_chrome(title: &str) -> Chrome {
    Chrome {
        heading: [
            (span(title, STRONG).into(), Line::default()),
            Default::default(),
        ],
        status: Line::default(),
        keys: vec![("esc", "back")],
    }
}

pub(super) fn panes(
    mode: &Mode,
    attempt: Option<&AttemptPage>,
    day: &DaySummary,
    size: BodySize,
    so_far: Option<&GradeReport>,
) -> Vec<Text<'static>> {
    match (mode, attempt) {
        (Mode::Trace(stepper, _), _) => stepper.panes(size),
        (Mode::Browse(browser), _) => vec![browser.list(size)],
        (Mode::Quiz(round), _) => round.panes(size),
        (Mode::Reading(reading, _), _) => reading.panes(size),
        (Mode::Help(_), _) => vec![help::page(size.pane_width(1))],
        (Mode::Sheet(shown, _), _) => vec![sheet::page(shown, size.pane_width(1))],
        (Mode::Summary(summary), _) => vec![summary.page(day.date, size)],
        (Mode::Lesson(shown), _) if size.pane_count(2) == 2 => {
            let width = size.pane_width(2);
            let text = lesson_text(shown.drill, Some(shown.model.wanted), width);
            vec![text, model(&shown.model, width)]
        }
        // A lesson that works an example has been read on a page of its own.
        (Mode::Lesson(shown), _) if shown.drill.teaching().worked.is_some() => {
            vec![model(&shown.model, size.pane_width(1))]
        }
        (Mode::Lesson(shown), _) => vec![lesson(shown, size.pane_width(1))],
        (Mode::Paused, _) => vec![centred("Paused", "The clock has stopped.", size)],
        (Mode::TakenOver, _) => {
            vec![centred(
                "Standing by",
                "etude was opened in another terminal.",
                size,
            )]
        }
        (Mode::Today, _) | (_, None) => vec![day.page(size.pane_width(1))],
        (Mode::Attempt, Some(attempt)) => attempt.panes(size, so_far),
    }
}

fn centred(title: &str, note: &str, size: BodySize) -> Text<'static> {
    let mut page = Page::new(size.width);
    page.lines(vec![Line::default(); size.height.saturating_sub(2) / 2]);
    page.line(span(format!("{title:^0$}", size.width), STRONG));
    page.line(span(format!("{note:^0$}", size.width), FAINT));
    page.finish()
}
