use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_moves(matrix: Vec<String>) -> i32 {
        let grid: Vec<&[u8]> = matrix.iter().map(|row| row.as_bytes()).collect();
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut portals: HashMap<u8, Vec<(usize, usize)>> = HashMap::new();
        for (r, row) in grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell.is_ascii_uppercase() {
                    portals.entry(cell).or_default().push((r, c));
                }
            }
        }

        let mut best = vec![vec![i32::MAX; cols]; rows];
        best[0][0] = 0;
        let mut deque = VecDeque::from([(0, 0, 0)]);
        while let Some((r, c, moves)) = deque.pop_front() {
            if moves > best[r][c] {
                continue;
            }
            if (r, c) == (rows - 1, cols - 1) {
                return moves;
            }
            for (pr, pc) in portals.remove(&grid[r][c]).unwrap_or_default() {
                if moves < best[pr][pc] {
                    best[pr][pc] = moves;
                    deque.push_front((pr, pc, moves));
                }
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols || grid[nr][nc] == b'#' {
                    continue;
                }
                if moves + 1 < best[nr][nc] {
                    best[nr][nc] = moves + 1;
                    deque.push_back((nr, nc, moves + 1));
                }
            }
        }
        -1
    }
}
