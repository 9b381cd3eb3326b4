//! Small tools for generators and brute forces that work on grids.

use super::checks::require;
use crate::drill::Validity;

/// A row and a column.
pub type Cell = (usize, usize);

/// The cells above, below, left and right that are within the grid.
pub fn sides((row, column): Cell, rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let sides = [
        (up, column),
        (row + 1, column),
        (row, left),
        (row, column + 1),
    ];
    sides
        .into_iter()
        .filter(move |&(row, column)| row < rows && column < columns)
}

/// The grid that has `wall` where `walls` is true, and `open` elsewhere.
pub fn paint<T: Copy>(walls: &[Vec<bool>], open: T, wall: T) -> Vec<Vec<T>> {
    let paint_row = |row: &Vec<bool>| {
        row.iter()
            .map(|&is_wall| if is_wall { wall } else { open })
            .collect()
    };
    walls.iter().map(paint_row).collect()
}

/// Each row as a string.
pub fn lines(grid: &[Vec<char>]) -> Vec<String> {
    grid.iter().map(String::from_iter).collect()
}

/// Checks that each cell of a snakes and ladders board is -1 or the number of a square.
pub fn jumps_within_board(board: &[Vec<i32>]) -> Validity {
    let squares = 1..=board.len().pow(2) as i32;
    let is_legal = |cell: &i32| *cell == -1 || squares.contains(cell);
    require(
        board.iter().flatten().all(is_legal),
        "each cell is -1 or a square of the board",
    )
}
