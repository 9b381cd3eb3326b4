use std::collections::VecDeque;

impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        let buildings: Vec<_> = cells().filter(|&(r, c)| grid[r][c] == 1).collect();
        let mut total = vec![vec![0; cols]; rows];
        let mut reached = vec![vec![0; cols]; rows];

        for &(row, col) in &buildings {
            let mut seen = vec![vec![false; cols]; rows];
            seen[row][col] = true;
            let mut queue = VecDeque::from([(row, col, 0)]);
            while let Some((r, c, steps)) = queue.pop_front() {
                for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                    if nr < rows && nc < cols && grid[nr][nc] == 0 && !seen[nr][nc] {
                        seen[nr][nc] = true;
                        total[nr][nc] += steps + 1;
                        reached[nr][nc] += 1;
                        queue.push_back((nr, nc, steps + 1));
                    }
                }
            }
        }

        cells()
            .filter(|&(r, c)| grid[r][c] == 0 && reached[r][c] == buildings.len())
            .map(|(r, c)| total[r][c])
            .min()
            .unwrap_or(-1)
    }
}
