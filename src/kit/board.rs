//! Grids with walls, on which a generator can place a start, a goal and the like.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::grid::{Cell, sides};
use crate::random::{Draw, Rng};

pub struct Board<T> {
    pub cells: Vec<Vec<T>>,
    /// The axes of the rows and the columns.
    axes: (usize, usize),
    walls: Vec<Vec<bool>>,
    placed: Vec<Cell>,
}

impl Draw {
    /// A grid in the layouts of `Rng::walls`. The palette is the open cell, the wall, then any
    /// others, which are sprinkled over the open cells.
    pub fn board<T: Clone>(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        palette: &[T],
    ) -> Board<T> {
        let size = (rows.clone(), columns.clone());
        self.board_like(rows, columns, palette, |rng| {
            let (rows, columns) = rng.grid_size(size.0, size.1);
            let others = palette.len().saturating_sub(2);
            let density = if others == 0 {
                0.0
            } else {
                rng.pick(&[0.03, 0.1, 0.2, 0.4])
            };
            let walls = rng.walls(rows, columns);
            let mut paint = |&wall: &bool| match wall {
                false if rng.chance(density) => 2 + rng.below(others),
                _ => usize::from(wall),
            };
            walls
                .iter()
                .map(|row| row.iter().map(&mut paint).collect())
                .collect()
        })
    }

    /// The proposed grid of indices into the palette. Index 1 counts as a wall when placing.
    pub fn board_like<T: Clone>(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        palette: &[T],
        propose: impl FnOnce(&mut Rng) -> Vec<Vec<usize>>,
    ) -> Board<T> {
        let wanted = self.unrecorded(propose);
        self.record_board(rows, columns, palette, wanted)
    }

    /// The part of `board_like` that is compiled once for each type of cell, not for each drill.
    fn record_board<T: Clone>(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        palette: &[T],
        wanted: Vec<Vec<usize>>,
    ) -> Board<T> {
        let cell = |draw: &mut Self, index| draw.record_count(0..=palette.len() - 1, index);
        let (axes, indices) = self.grid(rows, columns, |_| wanted, cell);
        let paint = |row: &Vec<usize>| row.iter().map(|&index| palette[index].clone()).collect();
        let wall = |row: &Vec<usize>| row.iter().map(|&index| index == 1).collect();
        Board {
            cells: indices.iter().map(paint).collect(),
            axes,
            walls: indices.iter().map(wall).collect(),
            placed: Vec::new(),
        }
    }

    /// Any cell: mostly an open one, often a corner or the farthest from the last thing placed.
    pub fn cell<T>(&mut self, board: &Board<T>) -> Cell {
        let (row, column) = self.unrecorded(|rng| propose_cell(rng, board));
        (
            self.index_into(board.axes.0, row),
            self.index_into(board.axes.1, column),
        )
    }

    /// Puts `value` on a cell where nothing has been placed, or gives `None` if there is none.
    pub fn place<T>(&mut self, board: &mut Board<T>, value: T) -> Option<Cell> {
        let (row, column) = self.cell(board);
        let (rows, columns) = (board.cells.len(), board.cells[0].len());
        let (row, column) = (0..rows * columns)
            .map(|step| (row * columns + column + step) % (rows * columns))
            .map(|index| (index / columns, index % columns))
            .find(|cell| !board.placed.contains(cell))?;
        board.cells[row][column] = value;
        board.walls[row][column] = false;
        board.placed.push((row, column));
        Some((row, column))
    }
}

fn propose_cell<T>(rng: &mut Rng, board: &Board<T>) -> Cell {
    let (rows, columns) = (board.walls.len(), board.walls[0].len());
    let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let mut open: Vec<Cell> = match board.placed.last() {
        Some(&last) if rng.chance(0.7) => nearest_first(&board.walls, last),
        _ => all
            .filter(|&(row, column)| !board.walls[row][column])
            .collect(),
    };
    open.retain(|cell| !board.placed.contains(cell));
    match rng.below(12) {
        0 => (rng.pick(&[0, rows - 1]), rng.pick(&[0, columns - 1])),
        1 if !open.is_empty() => open[0],
        2 | 3 if !open.is_empty() => open[open.len() - 1],
        4..=10 if !open.is_empty() => rng.pick(&open),
        _ => (rng.below(rows), rng.below(columns)),
    }
}

/// The open cells that can be reached from `start`, in order of distance.
fn nearest_first(walls: &[Vec<bool>], start: Cell) -> Vec<Cell> {
    let mut closed = walls.to_vec();
    let (mut queue, mut reached) = (VecDeque::from([start]), Vec::new());
    while let Some(cell) = queue.pop_front() {
        if !std::mem::replace(&mut closed[cell.0][cell.1], true) {
            reached.push(cell);
            queue.extend(sides(cell, walls.len(), walls[0].len()));
        }
    }
    reached
}
