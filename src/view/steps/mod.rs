//! The steps of traced code: the current line, and the variables as they then were.

mod nodes;
mod variables;

use ratatui::text::{Line, Span, Text};

use super::case::{CaseWriter, Comparison};
use super::code::{add_folded, highlighted};
use super::page::{Page, span};
use super::style::{ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG};
use super::verdict::verbatim;
use crate::drill::{Json, Manifest};
use crate::judge::Failure;
use crate::lang::{Step, StepEvent};
use crate::practice::TracedCode;
use variables::Variables;

/// Nobody reads more than this in a pipe.
const MAX_PRINTED_STEPS: usize = 100;
const MAX_PRINTED_LINES: usize = 6;

/// At most `height` numbered lines around the one that the step is at, which alone is never cut.
pub fn code_at(traced: &TracedCode, index: usize, width: usize, height: usize) -> Text<'static> {
    let (mut page, step) = (Page::new(width), &traced.steps.steps[index]);
    let lines = highlighted(&traced.code, traced.language);
    // What stands above the first line that ever runs is the statement, and what came with the stub.
    let first_run = traced.steps.steps.iter().map(|it| it.line).min();
    let top = first_run.unwrap_or(0).saturating_sub(2);
    let centred = step.line.saturating_sub(1 + height / 2);
    let start = centred.min(lines.len().saturating_sub(height)).max(top);
    let before = traced.steps.before(index).map(|it| it.line);
    for (line, number) in lines.into_iter().zip(1..).skip(start).take(height) {
        let margin = match number {
            _ if number == step.line => span(format!("▸{number:3} "), GOOD.bold().reversed()),
            _ if Some(number) == before => span(format!("·{number:3} "), PLAIN),
            _ => span(format!(" {number:3} "), FAINT),
        };
        let line = Line::from_iter([margin].into_iter().chain(line.spans));
        match number == step.line {
            true => add_folded(&mut page, line),
            false => page.line(line),
        }
    }
    page.finish()
}

/// What happens at the step, and every variable.
pub fn state_at(traced: &TracedCode, index: usize, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    write_state(&mut page, traced, index, false);
    page.finish()
}

/// Such as "dfs, 3 calls deep".
pub fn place(step: &Step) -> String {
    match step.depth {
        1 => step.function.clone(),
        depth => format!("{}, {depth} calls deep", step.function),
    }
}

/// How the run ended, beside the expected answer.
pub fn ending(
    traced: &TracedCode,
    manifest: &Manifest,
    args: &Json,
    width: usize,
) -> Text<'static> {
    let (mut page, steps) = (Page::new(width), &traced.steps);
    if steps.cut {
        let count = steps.steps.len();
        page.prose(&format!(
            "The trace stops here, after {count} steps. It holds at most 2,000 steps and 4 MiB of \
             values; a smaller input shows more."
        ));
        page.gap();
    }
    let case = Failure {
        args: args.clone(),
        expected: traced.expected.clone(),
        got: steps.answer.as_ref().map(|[answer]| Json::of(answer)),
        output: String::new(),
        name: None,
        hidden: false,
    };
    let comparison = match traced.is_right {
        true => Comparison::Right,
        false => Comparison::Explained,
    };
    let notation = traced.language.about().notation;
    CaseWriter::new(&mut page, manifest, notation).result(&case, None, comparison);
    page.gap();
    page.lines(verbatim(&traced.message, width, usize::MAX, &mut false));
    page.finish()
}

/// The steps one after another, each with what has changed, for output that is not a terminal.
pub fn all_steps(traced: &TracedCode, width: usize) -> Text<'static> {
    let (mut page, steps) = (Page::new(width), &traced.steps.steps);
    let lines = Vec::from_iter(traced.code.lines());
    let mut call = 0;
    for (index, step) in steps.iter().enumerate().take(MAX_PRINTED_STEPS) {
        if std::mem::replace(&mut call, step.call) != step.call {
            page.heading(&format!("In {}", place(step)));
        }
        write_state(&mut page, traced, index, true);
        if matches!(step.event, StepEvent::Line) {
            let code = lines.get(step.line.wrapping_sub(1)).unwrap_or(&"").trim();
            page.line(vec![
                span(format!("{:3}  ", step.line), FAINT),
                span(code, ACCENT),
            ]);
        }
    }
    if steps.len() > MAX_PRINTED_STEPS {
        let note = format!(
            "Only the first {MAX_PRINTED_STEPS} of {} steps are printed. Step through the rest on a \
             terminal, add `--json`, or trace a smaller input.",
            steps.len()
        );
        page.gap();
        page.item(Span::default(), &note, FAINT);
    }
    page.finish()
}

fn write_state(page: &mut Page, traced: &TracedCode, index: usize, only_changes: bool) {
    let (steps, step) = (&traced.steps, &traced.steps.steps[index]);
    let indent = if only_changes { "       " } else { "" };
    let variables = Variables {
        steps,
        step,
        before: steps.before(index),
        notation: traced.language.about().notation,
        only_changes,
    };
    let mut inner = Page::new(page.width() - indent.len());
    let room = inner.width().saturating_sub(9);
    let printed = verbatim(&step.output, room, MAX_PRINTED_LINES, &mut false);
    inner.hang(span("printed  ", FAINT), printed);
    variables.write(&mut inner);
    let ending = match &step.event {
        StepEvent::Line => Vec::new(),
        StepEvent::Return(value) => {
            vec![
                span("returns ", STRONG),
                span(variables.inline(value), GOOD),
            ]
        }
        StepEvent::Exception(what) => vec![span("raises ", STRONG), span(what, BAD)],
    };
    // On a screen it must be seen without scrolling, and in a pipe it comes in the order of events.
    let mut parts = [Page::new(inner.width()), inner];
    if !ending.is_empty() {
        parts[0].wrapped(ending);
    }
    parts.rotate_left(usize::from(only_changes));
    for part in parts {
        page.hang(Span::raw(indent), part.finish().lines);
    }
}

/// Lines of `↑name` under what they point at. Each mark is a column and a name.
fn pointers(mut marks: Vec<(usize, &str)>) -> Vec<Line<'static>> {
    marks.sort();
    let mut lines: Vec<Line> = Vec::new();
    for group in marks.chunk_by(|a, b| a.0 == b.0) {
        let (column, names) = (group[0].0, Vec::from_iter(group.iter().map(|it| it.1)));
        let has_room = |line: &Line| line.width() < column;
        let at = lines.iter().position(has_room).unwrap_or(lines.len());
        lines.resize(lines.len().max(at + 1), Line::default());
        let gap = " ".repeat(column - lines[at].width());
        lines[at].push_span(span(format!("{gap}↑{}", names.join(",")), ACCENT));
    }
    lines
}
