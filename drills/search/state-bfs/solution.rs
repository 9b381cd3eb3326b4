use std::collections::VecDeque;

impl Solution {
    pub fn fewest_steps_through_wall(grid: Vec<Vec<i32>>, start: Vec<i32>, goal: Vec<i32>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let [start, goal] = [start, goal].map(|cell| (cell[0] as usize, cell[1] as usize));
        let mut seen = vec![vec![[false; 2]; cols]; rows];
        seen[start.0][start.1][0] = true;
        let mut queue = VecDeque::from([(start.0, start.1, 0, 0)]);
        while let Some((r, c, crossed, steps)) = queue.pop_front() {
            if (r, c) == goal {
                return steps;
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols {
                    continue;
                }
                let walls = crossed + grid[nr][nc] as usize;
                if walls <= 1 && !seen[nr][nc][walls] {
                    seen[nr][nc][walls] = true;
                    queue.push_back((nr, nc, walls, steps + 1));
                }
            }
        }
        -1
    }
}
