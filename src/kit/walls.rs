//! Layouts of walls on a grid, as rows in which `true` is a wall.

use super::grid::sides;
use crate::random::Rng;

impl Rng {
    /// Any layout: no walls, sparse or dense ones, a maze, a winding corridor or a barrier.
    pub fn walls(&mut self, rows: usize, columns: usize) -> Vec<Vec<bool>> {
        let kinds = if self.is_winding() { 4 } else { 12 };
        let mut walls = match self.below(kinds) {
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
