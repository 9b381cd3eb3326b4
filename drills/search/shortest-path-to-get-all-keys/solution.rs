use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let grid: Vec<&[u8]> = grid.iter().map(|row| row.as_bytes()).collect();
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut start, mut all_keys) = ((0, 0), 0);
        for (r, row) in grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                match cell {
                    b'@' => start = (r, c),
                    b'a'..=b'f' => all_keys |= 1 << (cell - b'a'),
                    _ => {}
                }
            }
        }

        let mut seen = vec![vec![[false; 64]; cols]; rows];
        seen[start.0][start.1][0] = true;
        let mut queue = VecDeque::from([(start.0, start.1, 0_usize, 0)]);
        while let Some((r, c, held, moves)) = queue.pop_front() {
            if held == all_keys {
                return moves;
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols {
                    continue;
                }
                let cell = grid[nr][nc];
                let keys = match cell {
                    b'#' => continue,
                    b'A'..=b'F' if held & (1 << (cell - b'A')) == 0 => continue,
                    b'a'..=b'f' => held | (1 << (cell - b'a')),
                    _ => held,
                };
                if !seen[nr][nc][keys] {
                    seen[nr][nc][keys] = true;
                    queue.push_back((nr, nc, keys, moves + 1));
                }
            }
        }
        -1
    }
}
