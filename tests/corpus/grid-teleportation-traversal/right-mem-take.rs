impl Solution {
    pub fn min_moves(matrix: Vec<String>) -> i32 {
        let (m, n) = (matrix.len(), matrix[0].len());
        let cells = matrix.concat().into_bytes();
        let mut portals = vec![Vec::new(); 128];
        for (i, &b) in cells.iter().enumerate() {
            if b.is_ascii_uppercase() {
                portals[b as usize].push(i);
            }
        }
        let mut done = vec![false; m * n];
        let mut deque = VecDeque::from([(0, 0)]);
        while let Some((u, d)) = deque.pop_front() {
            if cells[u] == b'#' || std::mem::replace(&mut done[u], true) {
                continue;
            }
            if u == m * n - 1 {
                return d;
            }
            for v in std::mem::take(&mut portals[cells[u] as usize]) {
                deque.push_front((v, d));
            }
            let (r, c) = (u / n, u % n);
            for (x, y) in [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ] {
                if x < m && y < n {
                    deque.push_back((x * n + y, d + 1));
                }
            }
        }
        -1
    }
}
