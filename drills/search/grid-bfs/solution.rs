use std::collections::VecDeque;

impl Solution {
    pub fn fewest_steps(grid: Vec<Vec<i32>>, start: Vec<i32>, goal: Vec<i32>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let [start, goal] = [start, goal].map(|cell| (cell[0] as usize, cell[1] as usize));
        let mut steps = vec![vec![-1; cols]; rows];
        steps[start.0][start.1] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some((r, c)) = queue.pop_front() {
            if (r, c) == goal {
                return steps[r][c];
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && grid[nr][nc] == 0 && steps[nr][nc] < 0 {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
        -1
    }
}
