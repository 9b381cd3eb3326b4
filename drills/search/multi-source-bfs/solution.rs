use std::collections::VecDeque;

impl Solution {
    pub fn steps_to_nearest(grid: Vec<Vec<i32>>, sources: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut steps = vec![vec![-1; cols]; rows];
        let mut queue = VecDeque::new();
        for source in sources {
            let (r, c) = (source[0] as usize, source[1] as usize);
            steps[r][c] = 0;
            queue.push_back((r, c));
        }
        while let Some((r, c)) = queue.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && grid[nr][nc] == 0 && steps[nr][nc] < 0 {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
        steps
    }
}
