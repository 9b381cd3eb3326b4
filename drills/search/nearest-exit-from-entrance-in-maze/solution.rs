use std::collections::VecDeque;

impl Solution {
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, cols) = (maze.len(), maze[0].len());
        let (r, c) = (entrance[0] as usize, entrance[1] as usize);
        maze[r][c] = '+';
        let mut queue = VecDeque::from([(r, c, 0)]);
        while let Some((r, c, steps)) = queue.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr >= rows || nc >= cols || maze[nr][nc] != '.' {
                    continue;
                }
                if nr == 0 || nr == rows - 1 || nc == 0 || nc == cols - 1 {
                    return steps + 1;
                }
                maze[nr][nc] = '+';
                queue.push_back((nr, nc, steps + 1));
            }
        }
        -1
    }
}
