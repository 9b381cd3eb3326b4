impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut side = vec![vec![0_i32; matrix[0].len() + 1]; matrix.len() + 1];
        let mut best = 0;
        for (r, row) in matrix.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell == '1' {
                    side[r + 1][c + 1] = 1 + side[r][c].min(side[r][c + 1]).min(side[r + 1][c]);
                    best = best.max(side[r + 1][c + 1]);
                }
            }
        }
        best * best
    }
}
