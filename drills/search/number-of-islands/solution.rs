impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] != '1' {
                    continue;
                }
                islands += 1;
                grid[row][col] = '0';
                let mut stack = vec![(row, col)];
                while let Some((r, c)) = stack.pop() {
                    for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                        let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                        if nr < rows && nc < cols && grid[nr][nc] == '1' {
                            grid[nr][nc] = '0';
                            stack.push((nr, nc));
                        }
                    }
                }
            }
        }
        islands
    }
}
