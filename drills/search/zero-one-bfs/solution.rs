use std::collections::VecDeque;

impl Solution {
    pub fn cheapest_crossing(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut best = vec![vec![i32::MAX; cols]; rows];
        best[0][0] = 0;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((r, c)) = queue.pop_front() {
            if (r, c) == (rows - 1, cols - 1) {
                break;
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols {
                    continue;
                }
                let cost = best[r][c] + grid[nr][nc];
                if cost < best[nr][nc] {
                    best[nr][nc] = cost;
                    if grid[nr][nc] == 0 {
                        queue.push_front((nr, nc));
                    } else {
                        queue.push_back((nr, nc));
                    }
                }
            }
        }
        best[rows - 1][cols - 1]
    }
}
