use std::collections::VecDeque;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let mut queue = VecDeque::new();
        for (r, row) in rooms.iter().enumerate() {
            queue.extend((0..cols).filter(|&c| row[c] == 0).map(|c| (r, c)));
        }
        while let Some((r, c)) = queue.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && rooms[nr][nc] == i32::MAX {
                    rooms[nr][nc] = rooms[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
    }
}
