//! The open attempt on the screen: its statement, its hints and its latest verdict.

use ratatui::text::{Line, Span, Text};

use crate::drill::Kind;
use crate::judge::GradeReport;
use crate::practice::ActiveAttempt;
use crate::record::Moment;
use crate::screen::layout::{Placement, problem_with_feedback};
use crate::screen::{BodySize, Editor};
use crate::text::count;
use crate::view::attempt::{attempt_verdict, hints};
use crate::view::page::{Page, span};
use crate::view::style::{ACCENT, BAD, FAINT, NOTICE, PLAIN, STRONG};
use crate::view::words::clock;

const NEW_BLOCK: &str = "Try it cold, or press `l` to read the lesson and the model solution, and \
then type it from memory.";

pub struct AttemptPage<'a> {
    pub open: ActiveAttempt<'a>,
    pub report: Option<GradeReport>,
    /// The drill is a block that has never been practised.
    is_new_block: bool,
    has_editor: bool,
}

impl<'a> AttemptPage<'a> {
    pub fn new(open: ActiveAttempt<'a>, is_first: bool, has_editor: bool) -> Self {
        Self {
            is_new_block: is_first && open.drill.manifest().kind == Kind::Block,
            open,
            report: None,
            has_editor,
        }
    }

    /// Whether this is the same attempt, in the same file.
    pub fn is_same_attempt(&self, open: &ActiveAttempt) -> bool {
        (&self.open.state.token, &self.open.path) == (&open.state.token, &open.path)
    }

    /// The lesson costs nothing more on a new block, or once the solution has been seen.
    pub fn shows_lesson_without_asking(&self) -> bool {
        self.is_new_block || self.open.state.saw_solution
    }

    pub fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let keys = [
            Some(("e", "edit")),
            Some(("c", "check")),
            (self.open.hints_left() > 0).then_some(("h", "hint")),
            Some(("l", "learn")),
            self.open.drill.tracer().map(|_| ("t", "trace")),
            Some(("p", "pause")),
            Some(("s", "skip")),
            Some(("g", "give up")),
            Some(("b", "browse")),
            Some(("?", "keys")),
        ];
        keys.into_iter().flatten().collect()
    }

    /// The time against par, and the failed checks.
    pub fn clock(&self, now: Moment) -> Line<'static> {
        let seconds = self.open.seconds(now);
        let par = self.open.drill.manifest().par_minutes.saturating_mul(60);
        let failed = match self.open.state.failed_checks {
            0 => String::new(),
            failed => format!("{}  ", count(failed as usize, "failed check")),
        };
        Line::from(vec![
            span(failed, BAD),
            span(
                clock(seconds),
                if seconds > par { NOTICE.bold() } else { STRONG },
            ),
            span(format!(" / {}", clock(par)), FAINT),
        ])
    }

    pub fn panes(&self, size: BodySize) -> Vec<Text<'static>> {
        problem_with_feedback(self.open.drill.manifest(), size, |page, placement| {
            self.write_feedback(page);
            page.gap();
            match (placement, &self.report) {
                (Placement::Beside, None) => {
                    page.line(span("The verdict appears here when you save.", FAINT));
                }
                (Placement::Above, Some(_)) => page.line(span("╌".repeat(page.width()), FAINT)),
                _ => {}
            }
        })
    }

    /// The hints, and then the latest verdict or, before there is one, a word on how to begin.
    fn write_feedback(&self, page: &mut Page) {
        let width = page.width();
        page.lines(hints(&self.open, width));
        page.gap();
        match &self.report {
            Some(report) => page.lines(attempt_verdict(&self.open, report, width)),
            None if !self.open.is_untouched() => {
                let note = format!("{} `c` checks your code.", self.open.state.reason);
                page.item(span("Under way  ", ACCENT), &note, PLAIN);
            }
            None if self.open.state.saw_solution => {
                page.item(span("From memory  ", ACCENT), "`l` shows it again.", PLAIN);
            }
            None if self.is_new_block => page.item(span("New block  ", ACCENT), NEW_BLOCK, PLAIN),
            None => page.item(Span::default(), &self.open.state.reason, FAINT),
        }
        if !self.has_editor && self.report.is_none() {
            page.item(Span::default(), &without_editor(), FAINT);
        }
    }
}

fn without_editor() -> String {
    let fallback = Editor::fallback().map(|name| format!(", or press `e` for {name}"));
    let fallback = fallback.unwrap_or_default();
    format!("Open the file named below in any editor{fallback}. Each save is checked.")
}
