impl Solution {
    pub fn transpose_letters(grid: Vec<Vec<char>>) -> Vec<Vec<char>> {
        let column = |index: usize| grid.iter().map(|row| row[index]).collect();
        (0..grid[0].len()).map(column).collect()
    }
}
