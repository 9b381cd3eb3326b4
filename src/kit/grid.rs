//! Small tools for generators and brute forces that work on grids.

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

pub fn paint<T: Copy>(walls: &[Vec<bool>], open: T, wall: T) -> Vec<Vec<T>> {
    let paint_row = |row: &Vec<bool>| {
        row.iter()
            .map(|&is_wall| if is_wall { wall } else { open })
            .collect()
    };
    walls.iter().map(paint_row).collect()
}

pub fn lines(grid: &[Vec<char>]) -> Vec<String> {
    grid.iter().map(String::from_iter).collect()
}
