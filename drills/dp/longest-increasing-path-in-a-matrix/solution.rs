impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut longest = vec![vec![0; columns]; rows];
        let mut best = 0;
        for r in 0..rows {
            for c in 0..columns {
                best = best.max(Self::solve(&matrix, r, c, &mut longest));
            }
        }
        best
    }

    fn solve(matrix: &[Vec<i32>], r: usize, c: usize, longest: &mut [Vec<i32>]) -> i32 {
        if longest[r][c] == 0 {
            let mut best = 1;
            for (dr, dc) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < matrix.len() && nc < matrix[0].len() && matrix[nr][nc] > matrix[r][c] {
                    best = best.max(1 + Self::solve(matrix, nr, nc, longest));
                }
            }
            longest[r][c] = best;
        }
        longest[r][c]
    }
}
