impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let cols = obstacle_grid[0].len();
        let mut paths = vec![0; cols];
        paths[0] = 1;
        for row in obstacle_grid {
            for (col, &cell) in row.iter().enumerate() {
                if cell == 1 {
                    paths[col] = 0;
                } else if col > 0 {
                    paths[col] += paths[col - 1];
                }
            }
        }
        paths[cols - 1]
    }
}
