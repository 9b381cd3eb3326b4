//! The layout and the status lines that the daily screen and the interview have in common.

use ratatui::text::{Line, Text};

use super::BodySize;
use crate::practice::ActiveAttempt;
use crate::view::page::{Page, span};
use crate::view::statement::problem_text;
use crate::view::style::BAD;

/// Where the feedback on an attempt stands in relation to the problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Beside,
    Above,
}

/// Lays out a problem with the feedback on the attempt at it, which `write_feedback` puts on a page.
/// The feedback stands to the right where two panes fit, and otherwise on top, where it is seen
/// without scrolling.
pub fn problem_with_feedback(
    open: &ActiveAttempt,
    size: BodySize,
    write_feedback: impl FnOnce(&mut Page, Placement),
) -> Vec<Text<'static>> {
    let panes = size.pane_count(2);
    let width = size.pane_width(panes);
    let problem = problem_text(open.drill.manifest(), open.language.about().notation, width);
    let mut feedback = Page::new(width);
    if panes == 2 {
        write_feedback(&mut feedback, Placement::Beside);
        return vec![problem, feedback.finish()];
    }
    write_feedback(&mut feedback, Placement::Above);
    feedback.lines(problem);
    vec![feedback.finish()]
}

/// An error that a key or a save ran into. It is shown in the status line, and the program goes on.
pub fn error_line(error: &anyhow::Error) -> Line<'static> {
    span(format!("{error:#}"), BAD).into()
}
