use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        let mut steps = vec![vec![-1; cols]; rows];
        let mut queue = VecDeque::new();
        for (r, row) in mat.iter().enumerate() {
            for c in (0..cols).filter(|&c| row[c] == 0) {
                steps[r][c] = 0;
                queue.push_back((r, c));
            }
        }
        while let Some((r, c)) = queue.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && steps[nr][nc] == -1 {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
        steps
    }
}
