//! The frames of a traced search.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span, Text};

use super::case::CaseWriter;
use super::grid::Grid;
use super::overlay::{captioned, faded, with_path};
use super::page::{Page, padded, side_by_side, span, wrap};
use super::style::{ACCENT, FAINT, GOOD, PLAIN, STRONG};
use super::value::ValueFormatter;
use crate::drill::{Json, Manifest, Notation};
use crate::kit::{Frame, State, Trace};

/// A search of a large input has thousands of frames, which nobody would read or wait for.
const MAX_PRINTED_FRAMES: usize = 100;
const MAX_STATES: usize = 24;
/// The grid is drawn once for each mask in the frontier, up to this many times.
const MAX_MASK_GRIDS: usize = 6;
const LABEL_WIDTH: usize = 12;

/// The arguments that a trace runs on.
pub fn trace_input(
    manifest: &Manifest,
    args: &Json,
    notation: Notation,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    CaseWriter::new(&mut page, manifest, notation).arguments(&args.value(), None);
    page.finish()
}

/// The frames one after another and then the answer, for output that is not a terminal.
pub fn trace_frames(trace: &Trace, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let total = trace.frames.len();
    for index in 0..total.min(MAX_PRINTED_FRAMES) {
        page.lines(trace_frame(trace, index, width));
        page.gap();
    }
    if total > MAX_PRINTED_FRAMES {
        let note = format!(
            "Only the first {MAX_PRINTED_FRAMES} of {total} frames are printed. Step through the \
             rest on a terminal, add `--json`, or trace a smaller input."
        );
        page.item(Span::default(), &note, FAINT);
        page.gap();
    }
    page.lines(trace_frame(trace, total, width));
    page.finish()
}

/// The frame at this index. One past the last is the answer.
pub fn trace_frame(trace: &Trace, index: usize, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let board = Grid::from_rows(&trace.board);
    match trace.frames.get(index) {
        Some(_) => write_level(&mut page, trace.search_up_to(index), board),
        None => write_answer(&mut page, trace, board),
    }
    page.finish()
}

fn write_level(page: &mut Page, search: &[Frame], board: Option<Grid>) {
    let [earlier @ .., frame] = search else {
        return;
    };
    let title = span(format!("  {}", frame.title), PLAIN);
    page.wrapped(vec![span(format!("Level {}", frame.level), STRONG), title]);
    let max_width = page.width().saturating_sub(LABEL_WIDTH);
    if let Some(board) = board {
        page.hang(
            Span::raw("  "),
            mask_grids(&board, search, page.width() - 2),
        );
    }
    page.hang(
        label("frontier"),
        states(frame.frontier.iter(), frame.frontier.len(), max_width),
    );
    let mut visited = vec![Line::from(format!("{} in all", frame.visited))];
    if frame.frontier.iter().any(|state| state.cell.is_none()) && !earlier.is_empty() {
        let latest_first = earlier.iter().rev().flat_map(|frame| &frame.frontier);
        visited[0].push_span(span(", before this level:", FAINT));
        visited.extend(states(
            latest_first,
            frame.visited - frame.frontier.len(),
            max_width,
        ));
    }
    page.hang(label("visited"), visited);
    let mut grids = Vec::new();
    for accumulator in &frame.accumulators {
        let (name, value) = (accumulator.name, &accumulator.value);
        match Grid::of(value)
            .filter(|_| value[0].is_array())
            .and_then(|grid| grid.draw(page.width() - 2))
        {
            Some(lines) => grids.push(captioned(lines, name)),
            None => page.hang(
                label(name),
                ValueFormatter::new(max_width, Notation::JSON).text(value, None, ACCENT),
            ),
        }
    }
    page.hang(Span::raw("  "), side_by_side(grids, page.width() - 2));
}

fn write_answer(page: &mut Page, trace: &Trace, board: Option<Grid>) {
    if trace.cut {
        page.item(
            Span::default(),
            "The later levels are left out; trace a smaller input.",
            FAINT,
        );
    }
    let max_width = page.width().saturating_sub(LABEL_WIDTH);
    let answer = ValueFormatter::new(max_width, Notation::JSON).text(&trace.answer, None, GOOD);
    page.hang(span(padded("Answer", LABEL_WIDTH), STRONG), answer);
    let drawn = board.and_then(|board| with_path(&board, trace, page.width() - 2));
    page.hang(Span::raw("  "), drawn.unwrap_or_default());
    if !trace.path.is_empty() {
        page.hang(
            label("path"),
            states(trace.path.iter(), trace.path.len(), max_width),
        );
    }
}

/// The board, then a copy for each mask in the frontier, on which each cell has its level.
fn mask_grids(board: &Grid, search: &[Frame], width: usize) -> Vec<Line<'static>> {
    let frontier = search.last().map_or(&[][..], |frame| &frame.frontier);
    let masks: BTreeSet<_> = frontier.iter().map(|state| state.mask.as_deref()).collect();
    let copy = |&mask: &Option<&str>| {
        let mut grid = faded(board);
        let all = search.iter().flat_map(|frame| &frame.frontier);
        for state in all.filter(|state| state.mask.as_deref() == mask) {
            *grid.cell_mut(state.cell?)? = match state.level == frontier[0].level {
                true => span(format!("▸{}", state.level), GOOD.bold()),
                false => span(state.level.to_string(), ACCENT),
            };
        }
        let caption = mask.map_or("levels".to_owned(), |mask| format!("mask {mask}"));
        Some(captioned(grid.draw(width)?, &caption))
    };
    let largest_masks = masks
        .iter()
        .rev()
        .take(MAX_MASK_GRIDS)
        .rev()
        .filter_map(copy);
    side_by_side(
        board.draw(width).into_iter().chain(largest_masks).collect(),
        width,
    )
}

fn states<'a>(
    states: impl Iterator<Item = &'a State>,
    count: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut spans = Vec::new();
    for state in states.take(MAX_STATES) {
        spans.push(span(&state.label, PLAIN));
        spans.extend(
            state
                .mask
                .iter()
                .map(|mask| span(format!(":{mask}"), ACCENT)),
        );
        spans.push(span("  ", PLAIN));
    }
    match count {
        0 => spans.push(span("empty", FAINT)),
        1..=MAX_STATES => {}
        _ => spans.push(span(format!("… {} more", count - MAX_STATES), FAINT)),
    }
    wrap(spans, width)
}

fn label(name: &str) -> Span<'static> {
    span(padded(&format!("  {name} "), LABEL_WIDTH), FAINT)
}
