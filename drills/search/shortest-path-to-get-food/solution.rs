use std::collections::VecDeque;

impl Solution {
    pub fn get_food(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = VecDeque::new();
        for (r, row) in grid.iter().enumerate() {
            if let Some(c) = row.iter().position(|&cell| cell == '*') {
                queue.push_back((r, c, 0));
            }
        }
        while let Some((r, c, steps)) = queue.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols {
                    continue;
                }
                if grid[nr][nc] == '#' {
                    return steps + 1;
                }
                if grid[nr][nc] == 'O' {
                    grid[nr][nc] = 'X';
                    queue.push_back((nr, nc, steps + 1));
                }
            }
        }
        -1
    }
}
