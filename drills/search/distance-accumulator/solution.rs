use std::collections::VecDeque;

impl Solution {
    pub fn accumulate_distances(
        grid: Vec<Vec<i32>>,
        sources: Vec<Vec<i32>>,
        total: &mut Vec<Vec<i32>>,
        reached: &mut Vec<Vec<i32>>,
    ) {
        let (rows, cols) = (grid.len(), grid[0].len());
        for source in sources {
            let start = (source[0] as usize, source[1] as usize);
            let mut steps = vec![vec![-1; cols]; rows];
            steps[start.0][start.1] = 0;
            let mut queue = VecDeque::from([start]);
            while let Some((r, c)) = queue.pop_front() {
                total[r][c] += steps[r][c];
                reached[r][c] += 1;
                for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                    if nr < rows && nc < cols && grid[nr][nc] == 0 && steps[nr][nc] < 0 {
                        steps[nr][nc] = steps[r][c] + 1;
                        queue.push_back((nr, nc));
                    }
                }
            }
        }
    }
}
