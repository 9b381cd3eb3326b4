//! The open attempt on the screen: its statement, its hints and its latest verdict.

use ratatui::text::{Line, Span, Text};

use crate::judge::{GradeReport, Verdict};
use crate::practice::{ActiveAttempt, Input};
use crate::record::Moment;
use crate::schedule::Status;
use crate::screen::layout::{Placement, problem_with_feedback};
use crate::screen::{BodySize, Editor};
use crate::text::count;
use crate::view::attempt::{attempt_run, attempt_verdict, hints};
use crate::view::lesson::steps;
use crate::view::page::{Page, span};
use crate::view::statement::{UNJUDGED, write_ratings};
use crate::view::style::{ACCENT, BAD, FAINT, NOTICE, PLAIN, STRONG};
use crate::view::verdict::right_so_far;
use crate::view::words::clock;

const NEW_BLOCK: &str = "Try it cold, or press `l` to read the lesson first. `u` puts the solution's \
steps in the file.";
const GUIDED: &str = "The file has the steps as comments. Write each one as code, and save. Nothing \
here is rated, so checks and hints cost nothing.";
const OLD_CODE: &str = "The file holds your code from an earlier attempt, so it was not checked. An \
editor that still had it open may have saved it. Press `r` to get the stub back, or `c` if you \
have just written this.";
const WITHHELD: &str = "All that you can see passes, but a hidden case fails. Saving costs nothing. \
`c` shows the case, and counts as a failed check.";
const SLOW_PASS: &str = "Your pass is recorded. A better one today replaces it; or press Enter \
to see the model solution and go on.";
const UNJUDGED_KEYS: [(&str, &str); 7] = [
    ("1-4", "rate"),
    ("e", "edit"),
    ("p", "pause"),
    ("s", "skip"),
    ("i", "mark known"),
    ("b", "browse"),
    ("?", "keys"),
];

pub struct AttemptPage<'a> {
    pub open: ActiveAttempt<'a>,
    pub report: Option<GradeReport>,
    /// It takes the place of `report` until the next check.
    pub latest_run: Option<(Input, GradeReport)>,
    /// Whether `report` leaves out the hidden case that failed.
    pub is_case_withheld: bool,
    /// A pass after the lesson is then no failure.
    offers_lesson: bool,
    is_new_block: bool,
    is_new: bool,
    has_editor: bool,
    /// Whether the editor can open in a pane beside the screen.
    can_edit_beside: bool,
}

impl<'a> AttemptPage<'a> {
    pub fn new(open: ActiveAttempt<'a>, status: Option<Status>, editor: Option<&str>) -> Self {
        Self {
            offers_lesson: status.as_ref().is_some_and(|it| it.offers_lesson),
            is_new: status.as_ref().is_some_and(|it| it.attempts == 0),
            is_new_block: status.is_some_and(|it| it.offers_lesson && it.attempts == 0),
            is_case_withheld: false,
            open,
            report: None,
            latest_run: None,
            has_editor: editor.is_some(),
            can_edit_beside: Editor::choose(editor).is_ok_and(|it| it.fits_beside()),
        }
    }

    /// Whether this is the same attempt, in the same file.
    pub fn is_same_attempt(&self, open: &ActiveAttempt) -> bool {
        (&self.open.state.token, &self.open.path) == (&open.state.token, &open.path)
    }

    /// The lesson costs nothing more where it is offered, or after a pass, or in guided work, or once
    /// it has been seen.
    pub fn shows_lesson_without_asking(&self) -> bool {
        let state = &self.open.state;
        self.offers_lesson || self.open.has_passed() || state.saw_solution || state.guided
    }

    /// Whether the learner may say that they already know the drill, in place of writing it.
    pub fn can_be_known(&self) -> bool {
        self.is_new && !self.open.has_passed() && !self.open.has_had_help()
    }

    pub fn keys(&self) -> Vec<(&'static str, &'static str)> {
        if !self.open.drill.is_judged() {
            let mut keys = UNJUDGED_KEYS.to_vec();
            keys.retain(|&(key, _)| key != "i" || self.can_be_known());
            return keys;
        }
        let (has_passed, is_old_code) = (self.open.has_passed(), self.open.state.is_old_code);
        // It is offered once there is something to look into, since the line holds few keys.
        let has_result = self.has_result();
        let inspect = match self.open.language.about().can_trace {
            true => ("m", "step through"),
            false => ("D", "debug"),
        };
        let keys = [
            is_old_code.then_some(("r", "stub")),
            has_passed.then_some(("enter", "done")),
            Some(("e", "edit")),
            self.can_edit_beside.then_some(("E", "beside")),
            Some(("c", "check")),
            Some(("x", "run")),
            has_result.then_some(inspect),
            (self.open.hints_left() > 0).then_some(("h", "hint")),
            Some(("l", "learn")),
            self.open.drill.tracer().map(|_| ("t", "trace")),
            Some(("p", "pause")),
            (!has_passed).then_some(("s", "skip")),
            (!has_passed).then_some(("g", "give up")),
            Some(("b", "browse")),
            (self.open.state.guided && self.open.is_untouched()).then_some(("u", "no steps")),
            self.can_be_known().then_some(("i", "mark known")),
            Some(("?", "keys")),
        ];
        keys.into_iter().flatten().collect()
    }

    fn has_result(&self) -> bool {
        self.report.is_some() || self.latest_run.is_some()
    }

    /// The time against par, and the failed checks.
    pub fn clock(&self, now: Moment) -> Line<'static> {
        let seconds = self.open.seconds(now);
        if self.open.state.guided {
            return Line::from(vec![span("guided  ", ACCENT), span(clock(seconds), FAINT)]);
        }
        let par = self.open.par_minutes().saturating_mul(60);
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

    /// `so_far` is what the running check has found, which takes the place of the last verdict.
    pub fn panes(&self, size: BodySize, so_far: Option<&GradeReport>) -> Vec<Text<'static>> {
        if let Some(link) = self.open.drill.unjudged_link() {
            return vec![self.unjudged_page(link, size.width)];
        }
        problem_with_feedback(&self.open, size, |page, placement| {
            self.write_feedback(page, so_far);
            page.gap();
            page.lines(steps(self.open.steps_to_show(), page.width()));
            page.gap();
            match (placement, self.has_result() || so_far.is_some()) {
                (Placement::Beside, false) => {
                    page.line(span("The verdict appears here when you save.", FAINT));
                }
                (Placement::Above, true) => page.line(span("╌".repeat(page.width()), FAINT)),
                _ => {}
            }
        })
    }

    fn unjudged_page(&self, link: &str, width: usize) -> Text<'static> {
        let mut page = Page::new(width);
        page.item(Span::default(), &self.open.state.reason, FAINT);
        page.gap();
        page.prose(UNJUDGED);
        page.gap();
        // An indented line is broken at the screen's edge, so that none of the link is cut off.
        page.item(Span::default(), &format!("  {link}"), ACCENT);
        page.gap();
        page.prose("Code that you put in the file below is kept. Then say how it went:");
        page.gap();
        write_ratings(&mut page, |it| format!("{} {:5}", it as u8 + 1, it.name()));
        page.finish()
    }

    /// The hints, and then the latest verdict or, before there is one, a word on how to begin.
    fn write_feedback(&self, page: &mut Page, so_far: Option<&GradeReport>) {
        let width = page.width();
        page.lines(hints(&self.open, width));
        page.gap();
        if self.open.has_passed() {
            page.item(Span::default(), SLOW_PASS, NOTICE);
            page.gap();
        }
        if let Some(report) = so_far {
            return page.lines(match report.verdict {
                Verdict::Pass => right_so_far(report, width),
                _ => attempt_verdict(&self.open, report, width),
            });
        }
        if let Some((input, report)) = &self.latest_run {
            return page.lines(attempt_run(&self.open, report, &input.origin, width));
        }
        match &self.report {
            Some(report) => {
                page.lines(attempt_verdict(&self.open, report, width));
                if self.is_case_withheld {
                    page.gap();
                    page.prose(WITHHELD);
                }
            }
            None if self.open.state.is_old_code => {
                page.item(span("Old file  ", NOTICE), OLD_CODE, PLAIN)
            }
            None if !self.open.is_untouched() => {
                let note = format!("{} `c` checks your code.", self.open.state.reason);
                page.item(span("Under way  ", ACCENT), &note, PLAIN);
            }
            None if self.open.state.guided => page.item(span("Guided  ", ACCENT), GUIDED, PLAIN),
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
