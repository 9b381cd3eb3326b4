//! What the interview's screen shows.

use ratatui::text::{Line, Span, Text};

use super::{App, Question, Run};
use crate::judge::{GradeReport, Verdict};
use crate::practice::ActiveAttempt;
use crate::text::count;
use crate::view::attempt::graded;
use crate::view::page::{Page, span};
use crate::view::screen::{Room, Scene};
use crate::view::statement::task;
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::view::words::clock;

const LAST_SECONDS: u32 = 5 * 60;

impl App<'_, '_, '_> {
    pub(super) fn draw(&mut self) {
        let Some(open) = &self.interview.open else {
            return;
        };
        let (scene, report, run) = (self.scene(open), self.report.as_ref(), self.run);
        self.screen.draw(&scene, &mut self.body, |room| {
            panes(open, report, run, room)
        });
    }

    fn scene(&self, open: &ActiveAttempt) -> Scene {
        let interview = &*self.interview;
        let left = interview.seconds_left(self.now());
        let time = span(
            format!("{} left", clock(left)),
            if left < LAST_SECONDS {
                NOTICE.bold()
            } else {
                STRONG
            },
        );
        let (number, language) = (interview.rounds.len() + 1, open.language.about().title);
        let place = format!("problem {number} of {} · {language}", interview.problems());
        let failed = match interview.failed_submissions {
            0 => String::new(),
            failed => count(failed as usize, "failed submission"),
        };
        let mut keys = vec![
            ("e", "edit"),
            ("c", "run the examples"),
            ("s", "submit"),
            ("g", "give up"),
            ("q", "end"),
        ];
        let status: Line = if let Some(question) = self.question {
            keys = vec![("y", "yes"), ("n", "no")];
            span(question.text(), NOTICE.bold()).into()
        } else if self.grader.is_busy() {
            let doing = if self.run == Run::Examples {
                "Running the examples…"
            } else {
                "Judging…"
            };
            span(doing, ACCENT.bold()).into()
        } else if let Some(message) = &self.message {
            message.clone()
        } else if left == 0 {
            keys = vec![("s", "submit"), ("q", "end")];
            span("Time is up. You may submit once more.", NOTICE.bold()).into()
        } else {
            span(self.setup.short(&open.path), FAINT).into()
        };
        let heading = [
            (span("Mock interview", STRONG).into(), time.into()),
            (span(place, FAINT).into(), span(failed, BAD).into()),
        ];
        Scene {
            heading,
            status,
            keys,
        }
    }
}

impl Question {
    fn text(self) -> &'static str {
        match self {
            Self::Submit => "Submit? It runs every case, and a failure counts.",
            Self::GiveUp => "Give this problem up? Your code is kept.",
            Self::End => "End the interview? This problem counts as given up; your code is kept.",
        }
    }
}

fn panes(
    open: &ActiveAttempt,
    report: Option<&GradeReport>,
    run: Run,
    room: Room,
) -> Vec<Text<'static>> {
    let width = room.pane_width(room.panes(2));
    let mut news = Page::new(width);
    match report {
        Some(report) if report.verdict == Verdict::Pass && run == Run::Examples => {
            news.item(span("✓ ", GOOD), "The examples pass. `s` submits.", GOOD);
        }
        Some(report) => news.lines(graded(open, report, width)),
        None => news.item(
            Span::default(),
            "A save runs the examples only. There are no hints.",
            FAINT,
        ),
    }
    let statement = task(open.drill.manifest(), width);
    if room.panes(2) == 2 {
        return vec![statement, news.finish()];
    }
    news.gap();
    news.lines(statement);
    vec![news.finish()]
}
