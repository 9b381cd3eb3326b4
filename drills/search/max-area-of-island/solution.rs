impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut best = 0;
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] != 1 {
                    continue;
                }
                grid[row][col] = 0;
                let (mut stack, mut area) = (vec![(row, col)], 0);
                while let Some((r, c)) = stack.pop() {
                    area += 1;
                    for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                        let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                        if nr < rows && nc < cols && grid[nr][nc] == 1 {
                            grid[nr][nc] = 0;
                            stack.push((nr, nc));
                        }
                    }
                }
                best = best.max(area);
            }
        }
        best
    }
}
