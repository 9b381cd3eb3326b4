//! Grids, and the things placed on them.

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
    /// A grid in the shapes of `Rng::walls`. The palette is the open cell, the wall, then any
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
        let (axes, indices) = self.grid(rows, columns, propose, |draw, wanted| {
            draw.count(0..=palette.len() - 1, wanted)
        });
        let paint = |row: &Vec<usize>| row.iter().map(|&index| palette[index].clone()).collect();
        let wall = |row: &Vec<usize>| row.iter().map(|&index| index == 1).collect();
        Board {
            cells: indices.iter().map(paint).collect(),
            axes,
            walls: indices.iter().map(wall).collect(),
            placed: Vec::new(),
        }
    }

    /// A grid of ints in the shapes of `Rng::patterned_ints`.
    pub fn matrix(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        let propose = |rng: &mut Rng| {
            let (rows, columns) = rng.grid_size(rows.clone(), columns.clone());
            let values = rng.patterned_ints(rows * columns, range.clone());
            values.chunks(columns).map(<[i32]>::to_vec).collect()
        };
        let cell = |draw: &mut Self, wanted| draw.int_like(range.clone(), |_| wanted);
        self.grid(rows.clone(), columns.clone(), propose, cell).1
    }

    /// Any cell: mostly an open one, often a corner or the farthest from the last thing placed.
    pub fn cell<T>(&mut self, board: &Board<T>) -> Cell {
        let (row, column) = self.unrecorded(|rng| propose_cell(rng, board));
        (
            self.point_at(board.axes.0, row),
            self.point_at(board.axes.1, column),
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

impl Rng {
    /// A grid with values even over the range.
    pub fn matrix(
        &mut self,
        rows: usize,
        columns: usize,
        range: RangeInclusive<i32>,
    ) -> Vec<Vec<i32>> {
        (0..rows)
            .map(|_| self.ints(columns, range.clone()))
            .collect()
    }

    /// Rows and columns at this case's scale: now and then one long row or column.
    pub fn grid_size(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> (usize, usize) {
        match self.below(10) {
            0 => (*rows.start(), self.len(columns)),
            1 => (self.len(rows), *columns.start()),
            _ => (self.side(rows), self.side(columns)),
        }
    }

    /// Where the walls are: none, sparse, dense, a maze, a winding corridor or a barrier.
    pub fn walls(&mut self, rows: usize, columns: usize) -> Vec<Vec<bool>> {
        let mut walls = match self.below(12) {
            0 | 1 => self.maze(rows, columns),
            2 => Self::corridor(rows, columns),
            3 => {
                let across = Self::corridor(columns, rows);
                (0..rows)
                    .map(|row| across.iter().map(|line| line[row]).collect())
                    .collect()
            }
            4 => {
                let barrier = self.below(columns);
                vec![(0..columns).map(|column| column == barrier).collect(); rows]
            }
            _ => {
                let density = self.pick(&[0.0, 0.1, 0.2, 0.25, 0.3, 0.4, 0.55, 0.85]);
                return self.random_walls(rows, columns, density);
            }
        };
        // A gap makes a loop or a short cut, and a stray wall a dead end.
        for _ in 0..self.pick(&[0, 0, 1, 2, 3]) {
            let wall = &mut walls[self.below(rows)][self.below(columns)];
            *wall = !*wall;
        }
        if self.chance(0.5) {
            walls.reverse();
        }
        if self.chance(0.5) {
            walls.iter_mut().for_each(|row| row.reverse());
        }
        walls
    }

    /// Each cell is a wall with this probability.
    pub fn random_walls(&mut self, rows: usize, columns: usize, density: f64) -> Vec<Vec<bool>> {
        (0..rows)
            .map(|_| (0..columns).map(|_| self.chance(density)).collect())
            .collect()
    }

    /// Long passages from the top-left cell, with one way between any two open cells.
    pub fn maze(&mut self, rows: usize, columns: usize) -> Vec<Vec<bool>> {
        let mut walls = vec![vec![true; columns]; rows];
        let mut stack = vec![(0, 0)];
        while let Some(cell) = stack.pop() {
            let open = sides(cell, rows, columns).filter(|&(row, column)| !walls[row][column]);
            if walls[cell.0][cell.1] && open.count() <= 1 {
                walls[cell.0][cell.1] = false;
                let first = stack.len();
                stack.extend(sides(cell, rows, columns));
                self.shuffle(&mut stack[first..]);
            }
        }
        walls
    }

    /// One passage from the top-left cell that winds through every other row.
    pub fn corridor(rows: usize, columns: usize) -> Vec<Vec<bool>> {
        let line = |row: usize| {
            let gap = if row % 4 == 1 { columns - 1 } else { 0 };
            (0..columns)
                .map(|column| row % 2 == 1 && column != gap)
                .collect()
        };
        (0..rows).map(line).collect()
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

/// The open cells that can be reached from `start`.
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
