//! What grading found: the failing case, drawn, and the mistake, named.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::case::Sheet;
use super::page::{Page, span, wrap};
use super::style::{BAD, FAINT, GOOD, NOTICE, PLAIN};
use crate::catalogue::Drill;
use crate::drill::Mistake;
use crate::judge::{GradeReport, Verdict};

const MOST_MESSAGE_LINES: usize = 60;
const MOST_PRINTED_LINES: usize = 12;
/// In bytes of JSON. A path through more than this teaches nothing.
const LARGEST_TRACED: usize = 600;

/// Gives nothing of the solution away. `command` is the one that graded, as in `etude check`: it is
/// named, with `--json`, where something had to be cut.
pub fn verdict(drill: &Drill, report: &GradeReport, command: &str, width: usize) -> Text<'static> {
    let manifest = drill.manifest();
    let mut page = Page::new(width);
    let mut has_cut = false;
    page.wrapped(headline(report));
    page.gap();
    if let Some(failure) = &report.failure {
        let room = page.width().saturating_sub(16);
        let mut sheet = Sheet::new(&mut page, manifest);
        if let Some(name) = &failure.name {
            sheet.note("case", name);
        }
        let tracer = drill
            .tracer()
            .filter(|_| failure.args.as_str().len() <= LARGEST_TRACED);
        let trace = tracer.and_then(|tracer| tracer(&failure.args).ok());
        // A message says what is wrong where other answers than the expected one are right too.
        sheet.failure(failure, trace.as_ref(), report.message.is_empty());
        let printed = verbatim(&failure.output, room, MOST_PRINTED_LINES, &mut has_cut);
        sheet.row("printed", printed);
        has_cut |= sheet.has_cut();
        page.gap();
    }
    match report.verdict {
        Verdict::Pass | Verdict::WrongAnswer => page.prose(&report.message),
        _ => page.lines(verbatim(
            &report.message,
            page.width(),
            MOST_MESSAGE_LINES,
            &mut has_cut,
        )),
    }
    if let Some(named) = report.mistake.as_ref().and_then(|id| manifest.mistake(id)) {
        page.gap();
        page.lines(mistake(named, &drill.id, width));
    }
    if has_cut {
        page.gap();
        let way = format!("Cut to fit. `{command} --json` prints it whole.");
        page.item(Span::default(), &way, FAINT);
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

/// A program's own text. Of a long one the start and the end stay, since a compiler's first error
/// and a traceback's last line matter most.
fn verbatim(text: &str, width: usize, most: usize, has_cut: &mut bool) -> Vec<Line<'static>> {
    let folded = |line| wrap(vec![span(line, PLAIN)], width);
    let mut lines: Vec<_> = text
        .trim_end_matches('\n')
        .lines()
        .flat_map(folded)
        .collect();
    if lines.len() > most {
        *has_cut = true;
        let middle = most * 2 / 3..lines.len() - most / 4;
        let note = span(format!("… {} more lines", middle.len()), FAINT);
        lines.splice(middle, [note.into()]);
    }
    lines
}
