impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let cols = grid[0].len();
        let mut totals = vec![i32::MAX; cols];
        totals[0] = 0;
        for row in grid {
            totals[0] += row[0];
            for col in 1..cols {
                totals[col] = row[col] + totals[col].min(totals[col - 1]);
            }
        }
        totals[cols - 1]
    }
}
