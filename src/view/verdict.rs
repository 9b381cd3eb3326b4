//! What grading found: the failing case, drawn, and the mistake, named.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::case::CaseWriter;
use super::page::{Page, span, wrap};
use super::style::{BAD, FAINT, GOOD, NOTICE, PLAIN};
use crate::catalogue::Drill;
use crate::drill::Mistake;
use crate::judge::{GradeReport, Verdict};

const MAX_MESSAGE_LINES: usize = 60;
const MAX_PRINTED_LINES: usize = 12;
/// A failing case with more JSON than this gets no path drawn, since it would teach nothing.
const MAX_TRACED_BYTES: usize = 600;

/// The verdict, which gives nothing of the solution away. `command` is what graded the code, such as
/// `etude check`. Where something had to be cut, the learner is told to run it with `--json`.
pub fn verdict(drill: &Drill, report: &GradeReport, command: &str, width: usize) -> Text<'static> {
    let manifest = drill.manifest();
    let mut page = Page::new(width);
    let mut was_truncated = false;
    page.wrapped(headline(report));
    page.gap();
    if let Some(failure) = &report.failure {
        let max_width = page.width().saturating_sub(16);
        let mut writer = CaseWriter::new(&mut page, manifest);
        if let Some(name) = &failure.name {
            writer.note("case", name);
        }
        let tracer = drill
            .tracer()
            .filter(|_| failure.args.as_str().len() <= MAX_TRACED_BYTES);
        let trace = tracer.and_then(|tracer| tracer(&failure.args).ok());
        // Where several answers are right, the message says what is wrong, and a diff would mislead.
        writer.failure(failure, trace.as_ref(), report.message.is_empty());
        let printed = verbatim(
            &failure.output,
            max_width,
            MAX_PRINTED_LINES,
            &mut was_truncated,
        );
        writer.row("printed", printed);
        was_truncated |= writer.was_truncated();
        page.gap();
    }
    match report.verdict {
        Verdict::Pass | Verdict::WrongAnswer => page.prose(&report.message),
        _ => page.lines(verbatim(
            &report.message,
            page.width(),
            MAX_MESSAGE_LINES,
            &mut was_truncated,
        )),
    }
    if let Some(named) = report.mistake.as_ref().and_then(|id| manifest.mistake(id)) {
        page.gap();
        page.lines(mistake(named, &drill.id, width));
    }
    if was_truncated {
        page.gap();
        let note = format!("Cut to fit. `{command} --json` prints it whole.");
        page.item(Span::default(), &note, FAINT);
    }
    page.finish()
}

/// What a mistake in the drill `id` teaches, and the block to revisit.
pub fn mistake(mistake: &Mistake, id: &str, width: usize) -> Text<'static> {
    let mut inner = Page::new(width.saturating_sub(2));
    inner.prose(&mistake.says);
    if mistake.block != id {
        inner.prose(&format!("Revisit the block `{}`.", mistake.block));
    }
    let mut text = inner.finish();
    for line in &mut text.lines {
        line.spans.insert(0, span("┃ ", NOTICE));
    }
    text
}

fn headline(report: &GradeReport) -> Vec<Span<'static>> {
    let (title, style): (_, Style) = match report.verdict {
        Verdict::Pass if report.slow => ("✓ Passed, but slow", NOTICE),
        Verdict::Pass => ("✓ Passed", GOOD),
        Verdict::WrongAnswer => ("✗ Wrong answer", BAD),
        Verdict::CompileError => ("✗ Does not compile", BAD),
        Verdict::RuntimeError => ("✗ Runtime error", BAD),
        Verdict::TimeLimit => ("✗ Out of time", BAD),
        Verdict::MemoryLimit => ("✗ Out of memory", BAD),
        Verdict::OutputLimit => ("✗ Prints without end", BAD),
    };
    let count = match report.verdict {
        Verdict::CompileError => String::new(),
        _ => format!("  {} of {} cases right", report.passed, report.total),
    };
    vec![span(title, style.bold()), span(count, FAINT)]
}

/// A program's output. If it is long, its middle is left out, since a compiler's first error and a
/// traceback's last line matter most.
fn verbatim(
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
