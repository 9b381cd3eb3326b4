//! What grading found: the failing case, drawn, and the mistake, named.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::case::{CaseWriter, Comparison};
use super::page::{Page, span, wrap};
use super::style::{BAD, FAINT, GOOD, NOTICE, PLAIN};
use crate::catalogue::Drill;
use crate::drill::{Mistake, Notation};
use crate::judge::{CaseRun, Failure, GradeReport, Verdict};

const MAX_MESSAGE_LINES: usize = 60;
const MAX_PRINTED_LINES: usize = 12;
/// A failing case with more JSON than this gets no path drawn, since it would teach nothing.
const MAX_TRACED_BYTES: usize = 600;

/// Draws what grading or one run has found, and gives nothing of the solution away.
pub struct VerdictView<'a> {
    pub drill: &'a Drill,
    pub notation: Notation,
    /// What graded the code, such as `etude check`. Where something had to be cut, the learner is
    /// told to run it with `--json`.
    pub command: &'a str,
    pub width: usize,
}

impl VerdictView<'_> {
    pub fn verdict(&self, report: &GradeReport) -> Text<'static> {
        let mut page = Page::new(self.width);
        let count = match report.verdict {
            Verdict::CompileError => String::new(),
            _ => format!("  {} of {} cases right", report.passed, report.total),
        };
        page.wrapped(vec![
            match report.verdict {
                Verdict::Pass => pass_headline(report.slow, report.broken_rule.is_some()),
                other => headline(other),
            },
            span(count, FAINT),
        ]);
        page.gap();
        let failure = report.failure.as_ref();
        let mut was_cut = self.write_case(&mut page, failure, report.verdict, &report.message);
        self.write_findings(&mut page, report);
        if let Some(run) = &report.run {
            page.gap();
            was_cut |= self.write_run(&mut page, run, "your input");
        }
        self.finish(page, was_cut)
    }

    /// The report of one run. `origin` says where its input comes from.
    pub fn run(&self, report: &GradeReport, origin: &str) -> Text<'static> {
        let mut page = Page::new(self.width);
        let run = report.run.as_ref();
        let was_cut = run.is_some_and(|run| self.write_run(&mut page, run, origin));
        self.write_findings(&mut page, report);
        self.finish(page, was_cut)
    }

    fn write_run(&self, page: &mut Page, run: &CaseRun, origin: &str) -> bool {
        let title = match run.verdict {
            Verdict::Pass => span("✓ Right answer", GOOD.bold()),
            other => headline(other),
        };
        page.wrapped(vec![title, span(format!("  on {origin}"), FAINT)]);
        page.gap();
        let case = Some(run.as_failure()).filter(|_| run.verdict != Verdict::CompileError);
        self.write_case(page, case.as_ref(), run.verdict, &run.message)
    }

    /// Returns whether anything had to be cut.
    fn write_case(
        &self,
        page: &mut Page,
        case: Option<&Failure>,
        verdict: Verdict,
        message: &str,
    ) -> bool {
        let (width, mut was_cut) = (page.width(), false);
        if let Some(case) = case {
            let mut writer = CaseWriter::new(page, self.drill.manifest(), self.notation);
            if let Some(name) = &case.name {
                writer.note("case", name);
            }
            let is_small = case.args.as_str().len() <= MAX_TRACED_BYTES;
            let tracer = self.drill.tracer().filter(|_| is_small);
            let trace = tracer.and_then(|tracer| tracer(&case.args).ok());
            let comparison = match verdict {
                Verdict::Pass => Comparison::Right,
                _ if message.is_empty() => Comparison::Differs,
                _ => Comparison::Explained,
            };
            writer.result(case, trace.as_ref(), comparison);
            let room = width.saturating_sub(16);
            let printed = verbatim(&case.output, room, MAX_PRINTED_LINES, &mut was_cut);
            writer.row("printed", printed);
            was_cut |= writer.was_truncated();
            page.gap();
        }
        match verdict {
            Verdict::Pass | Verdict::WrongAnswer => page.prose(message),
            _ => page.lines(verbatim(message, width, MAX_MESSAGE_LINES, &mut was_cut)),
        }
        was_cut
    }

    fn write_findings(&self, page: &mut Page, report: &GradeReport) {
        let named = report.mistake.as_ref();
        if let Some(named) = named.and_then(|id| self.drill.manifest().mistake(id)) {
            page.gap();
            page.lines(mistake(named, &self.drill.id, self.width));
        }
        let findings = report.broken_rule.iter().chain(&report.remarks);
        for finding in findings.chain(&report.pattern) {
            page.gap();
            page.lines(beside_a_bar(&[finding], self.width));
        }
    }

    fn finish(&self, mut page: Page, was_cut: bool) -> Text<'static> {
        if was_cut {
            page.gap();
            let note = format!("Cut to fit. `{} --json` prints it whole.", self.command);
            page.item(Span::default(), &note, FAINT);
        }
        page.finish()
    }
}

/// What a mistake in the drill `id` teaches, and the block to revisit.
pub fn mistake(mistake: &Mistake, id: &str, width: usize) -> Text<'static> {
    let revisit = format!("Revisit the block `{}`.", mistake.block);
    let paragraphs = [mistake.says.as_str(), &revisit];
    beside_a_bar(&paragraphs[..1 + usize::from(mistake.block != id)], width)
}

fn beside_a_bar(paragraphs: &[&str], width: usize) -> Text<'static> {
    let mut inner = Page::new(width.saturating_sub(2));
    paragraphs.iter().for_each(|text| inner.prose(text));
    let mut text = inner.finish();
    for line in &mut text.lines {
        line.spans.insert(0, span("┃ ", NOTICE));
    }
    text
}

pub fn pass_headline(is_slow: bool, breaks_a_rule: bool) -> Span<'static> {
    match (is_slow, breaks_a_rule) {
        (true, _) => span("✓ Passed, but slow", NOTICE.bold()),
        (_, true) => span("✓ Passed, but it breaks a rule", NOTICE.bold()),
        _ => headline(Verdict::Pass),
    }
}

/// For right answers whose growth is still being measured.
pub fn right_so_far(report: &GradeReport, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let count = format!(
        "  {} cases right; measuring how its time grows",
        report.passed
    );
    page.wrapped(vec![
        span("✓ Right so far", GOOD.bold()),
        span(count, FAINT),
    ]);
    page.finish()
}

fn headline(verdict: Verdict) -> Span<'static> {
    let (title, style): (_, Style) = match verdict {
        Verdict::Pass => ("✓ Passed", GOOD),
        Verdict::WrongAnswer => ("✗ Wrong answer", BAD),
        Verdict::CompileError => ("✗ Does not compile", BAD),
        Verdict::RuntimeError => ("✗ Runtime error", BAD),
        Verdict::TimeLimit => ("✗ Out of time", BAD),
        Verdict::MemoryLimit => ("✗ Out of memory", BAD),
        Verdict::OutputLimit => ("✗ Prints without end", BAD),
    };
    span(title, style.bold())
}

/// A program's output. If it is long, its middle is left out, since a compiler's first error and a
/// traceback's last line matter most.
pub(super) fn verbatim(
    text: &str,
    width: usize,
    max_lines: usize,
    was_truncated: &mut bool,
) -> Vec<Line<'static>> {
    let folded = |line| wrap(vec![span(line, PLAIN)], width);
    let mut lines: Vec<_> = text
        .trim_end_matches('\n')
        .lines()
        .flat_map(folded)
        .collect();
    if lines.len() > max_lines {
        *was_truncated = true;
        let middle = max_lines * 2 / 3..lines.len() - max_lines / 4;
        let note = span(format!("… {} more lines", middle.len()), FAINT);
        lines.splice(middle, [note.into()]);
    }
    lines
}
