use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let g: Vec<&[u8]> = grid.iter().map(|s| s.as_bytes()).collect();
        let mut goal = 0usize;
        let mut queue = VecDeque::new();
        for (r, row) in g.iter().enumerate() {
            for (c, &b) in row.iter().enumerate() {
                match b {
                    b'@' => queue.push_back((r, c, 0usize, 0)),
                    b'a'..=b'f' => goal |= 1 << (b - b'a'),
                    _ => {}
                }
            }
        }
        let mut seen = HashSet::new();
        while let Some((r, c, keys, steps)) = queue.pop_front() {
            if keys == goal {
                return steps;
            }
            for (x, y) in [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ] {
                let next = match g.get(x).and_then(|row| row.get(y)).copied() {
                    None | Some(b'#') => continue,
                    Some(b @ b'A'..=b'F') if goal & (1 << (b - b'A')) == 0 => continue,
                    Some(b @ b'a'..=b'f') => keys | (1 << (b - b'a')),
                    _ => keys,
                };
                if seen.insert((x, y, next)) {
                    queue.push_back((x, y, next, steps + 1));
                }
            }
        }
        -1
    }
}
