//! What the interview's screen shows.

use ratatui::text::{Line, Span, Text};

use super::{InterviewScreen, Question};
use crate::judge::{GradeReport, Verdict};
use crate::practice::ActiveAttempt;
use crate::screen::layout::problem_with_feedback;
use crate::screen::{BodySize, Cases, Chrome};
use crate::text::count;
use crate::view::attempt::{attempt_run, attempt_verdict};
use crate::view::page::span;
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::view::words::clock;

/// The clock changes colour when less than this is left.
const WARNING_SECONDS: u32 = 5 * 60;

impl InterviewScreen<'_, '_, '_> {
    pub(super) fn draw(&mut self) {
        let Some(open) = &self.interview.open else {
            return;
        };
        let (chrome, report) = (self.chrome(open), self.report.as_ref());
        self.screen
            .draw(&chrome, &mut self.body, |size| panes(open, report, size));
    }

    fn chrome(&self, open: &ActiveAttempt) -> Chrome {
        let interview = &*self.interview;
        let left = interview.seconds_left(self.now());
        let time = span(
            format!("{} left", clock(left)),
            if left < WARNING_SECONDS {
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
            ("x", "run an input"),
            ("s", "submit"),
            ("g", "give up"),
            ("q", "end"),
        ];
        let status: Line = if let Some(question) = self.question {
            keys = vec![("y", "yes"), ("n", "no")];
            span(question.text(), NOTICE.bold()).into()
        } else if let Some(line) = &self.typing {
            keys = line.keys();
            self.message.clone().unwrap_or_else(|| line.line())
        } else if let Some(request) = self.checker.running() {
            let doing = match request.cases {
                Cases::Examples => "Running the examples…",
                Cases::One(_) => "Running…",
                Cases::All => "Judging…",
            };
            span(doing, ACCENT.bold()).into()
        } else if let Some(message) = &self.message {
            message.clone()
        } else if left == 0 {
            keys = vec![("s", "submit"), ("q", "end")];
            span("Time is up. You may submit once more.", NOTICE.bold()).into()
        } else {
            span(self.setup.display_path(&open.path), FAINT).into()
        };
        let heading = [
            (span("Mock interview", STRONG).into(), time.into()),
            (span(place, FAINT).into(), span(failed, BAD).into()),
        ];
        Chrome {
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
    report: Option<&(GradeReport, Cases)>,
    size: BodySize,
) -> Vec<Text<'static>> {
    problem_with_feedback(open, size, |page, _| {
        match report {
            Some((report, Cases::Examples)) if report.verdict == Verdict::Pass => {
                page.item(span("✓ ", GOOD), "The examples pass. `s` submits.", GOOD);
            }
            Some((report, Cases::One(input))) => {
                page.lines(attempt_run(open, report, &input.origin, page.width()));
            }
            Some((report, _)) => page.lines(attempt_verdict(open, report, page.width())),
            None => page.item(
                Span::default(),
                "A save runs the examples only. There are no hints.",
                FAINT,
            ),
        }
        page.gap();
    })
}
