//! Distances on a grid of any symbols, for brute forces.

use super::grid::{Cell, sides};

/// The cells that hold this value, row by row.
pub fn cells_with<T: PartialEq>(grid: &[Vec<T>], value: T) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (r, row) in grid.iter().enumerate() {
        for (c, cell) in row.iter().enumerate() {
            if *cell == value {
                cells.push((r, c));
            }
        }
    }
    cells
}

/// The fewest steps from any source to each cell, stepping only onto the `open` cells. It sweeps
/// them back and forth with no queue, so that a brute force differs from the reference.
pub fn steps_by_sweeps<T>(
    grid: &[Vec<T>],
    sources: &[Cell],
    mut open: Vec<Cell>,
) -> Vec<Vec<Option<i32>>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut steps: Vec<Vec<Option<i32>>> = vec![vec![None; columns]; rows];
    for &(r, c) in sources {
        steps[r][c] = Some(0);
    }
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for &(row, column) in &open {
            for (r, c) in sides((row, column), rows, columns) {
                if let Some(beside) = steps[r][c]
                    && steps[row][column].is_none_or(|known| beside + 1 < known)
                {
                    steps[row][column] = Some(beside + 1);
                    improved = true;
                }
            }
        }
        open.reverse();
    }
    steps
}
