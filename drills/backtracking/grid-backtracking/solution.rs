impl Solution {
    pub fn count_walks(mut grid: Vec<Vec<i32>>, row: i32, col: i32, k: i32) -> i32 {
        fn walks(grid: &mut [Vec<i32>], row: usize, col: usize, k: i32) -> i32 {
            if row >= grid.len() || col >= grid[0].len() || grid[row][col] == 1 {
                return 0;
            }
            if k == 0 {
                return 1;
            }
            grid[row][col] = 1;
            // A step below zero wraps round, and so fails the bounds check.
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let mut count = 0;
            for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                count += walks(grid, r, c, k - 1);
            }
            grid[row][col] = 0;
            count
        }

        walks(&mut grid, row as usize, col as usize, k)
    }
}
