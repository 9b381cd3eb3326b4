impl Solution {
    pub fn region_size(mut grid: Vec<Vec<i32>>, row: i32, col: i32) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (row, col) = (row as usize, col as usize);
        let value = grid[row][col];
        grid[row][col] = -1;
        let mut stack = vec![(row, col)];
        let mut size = 0;
        while let Some((r, c)) = stack.pop() {
            size += 1;
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && grid[nr][nc] == value {
                    grid[nr][nc] = -1;
                    stack.push((nr, nc));
                }
            }
        }
        size
    }
}
