//! Draws what a search found on top of its grid.

use std::collections::BTreeMap;

use ratatui::text::Line;

use super::grid::Grid;
use super::page::{side_by_side, span};
use super::style::{FAINT, GOOD};
use crate::kit::Cell;
use crate::kit::Trace;

/// The grid with the path highlighted, and beside it the move at which each cell is reached.
pub(super) fn with_path(grid: &Grid, trace: &Trace, width: usize) -> Option<Vec<Line<'static>>> {
    let mut moves: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
    for state in &trace.path {
        moves
            .entry(state.cell?)
            .or_default()
            .push(state.level.to_string());
    }
    let (mut highlighted, mut numbered) = (grid.clone(), faded(&Grid::from_rows(&trace.board)?));
    for (&cell, levels) in &moves {
        highlighted.cell_mut(cell)?.style = GOOD.reversed();
        // Several numbers in one cell need more room around them than between them.
        let margin = if levels.len() > 1 { " " } else { "" };
        *numbered.cell_mut(cell)? = span(format!("{margin}{}", levels.join(",")), GOOD);
    }
    let mut blocks = vec![highlighted.draw(width).filter(|_| !moves.is_empty())?];
    blocks.extend(
        numbered
            .draw(width)
            .map(|lines| captioned(lines, "a shortest path, move by move")),
    );
    Some(side_by_side(blocks, width))
}

/// A dim copy to write numbers on. The board's own numbers become dots, to tell the two apart.
pub(super) fn faded(board: &Grid) -> Grid {
    let mut faded = board.clone();
    for (at, cell) in board.cells() {
        let is_number = cell.content.contains(char::is_numeric);
        if let Some(place) = faded.cell_mut(at) {
            *place = span(if is_number { "." } else { &cell.content }, FAINT);
        }
    }
    faded
}

pub(super) fn captioned(mut lines: Vec<Line<'static>>, caption: &str) -> Vec<Line<'static>> {
    lines.push(span(caption, FAINT).into());
    lines
}
