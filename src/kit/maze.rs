//! Grids of open cells (0) and walls (1), as the search blocks take them.

use std::ops::RangeInclusive;

use super::checks::require;
use super::grid::{Cell, paint, sides};
use crate::drill::Validity;
use crate::random::{Draw, Rng};

pub struct Maze(pub Vec<Vec<i32>>);

impl Maze {
    /// A square with no walls.
    pub fn open(side: usize) -> Vec<Vec<i32>> {
        vec![vec![0; side]; side]
    }

    /// A square with one winding passage.
    pub fn corridor(side: usize) -> Vec<Vec<i32>> {
        paint(&Rng::corridor(side, side), 0, 1)
    }

    pub fn area(&self) -> usize {
        self.0.len() * self.0[0].len()
    }

    /// The fewest steps to each cell. It uses no queue, so that a brute force differs from the
    /// reference.
    pub fn steps_from(&self, start: Cell) -> Vec<Vec<Option<i32>>> {
        self.costs_from(start, |cell| (cell == 0).then_some(1))
    }

    /// Sweeps the grid until no cost improves. `entry_cost` is `None` for a cell that blocks.
    pub fn costs_from(
        &self,
        start: Cell,
        entry_cost: impl Fn(i32) -> Option<i32>,
    ) -> Vec<Vec<Option<i32>>> {
        let (rows, columns) = (self.0.len(), self.0[0].len());
        let mut costs = vec![vec![None; columns]; rows];
        costs[start.0][start.1] = Some(0);
        loop {
            let before = costs.clone();
            for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
                let beside = sides((row, column), rows, columns).filter_map(|(r, c)| costs[r][c]);
                let entered = beside.min().zip(entry_cost(self.0[row][column]));
                let entered = entered.map(|(cost, entry_cost)| cost + entry_cost);
                costs[row][column] = entered.into_iter().chain(costs[row][column]).min();
            }
            if costs == before {
                return costs;
            }
        }
    }
}

impl Draw {
    /// A maze with a start and a goal, both open, and now and then the same.
    pub fn maze_with_ends(&mut self, side: usize) -> (Vec<Vec<i32>>, Cell, Cell) {
        let mut board = self.board(1..=side, 1..=side, &[0, 1]);
        let start = self.place(&mut board, 0).unwrap_or_default();
        let goal = match self.chance(0.96) {
            true => self.place(&mut board, 0).unwrap_or(start),
            false => start,
        };
        (board.cells, start, goal)
    }

    /// A maze with different open cells as its sources, as many as are wanted and fit.
    pub fn maze_with_sources(
        &mut self,
        side: usize,
        sources: RangeInclusive<usize>,
    ) -> (Vec<Vec<i32>>, Vec<Cell>) {
        let mut board = self.board(1..=side, 1..=side, &[0, 1]);
        let placed = self.vec(sources, |draw| draw.place(&mut board, 0));
        (board.cells, placed.into_iter().flatten().collect())
    }
}

/// Checks that each of `cells` is an open cell of the grid. `what` names them.
pub fn require_open(grid: &[Vec<i32>], what: &str, cells: &[Cell]) -> Validity {
    let is_open =
        |&(row, column): &Cell| grid.get(row).and_then(|line| line.get(column)) == Some(&0);
    require(
        cells.iter().all(is_open),
        &format!("{what} are open cells within the grid"),
    )
}
