impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        fn count(row: usize, n: usize, marks: &mut [Vec<bool>; 3]) -> i32 {
            if row == n {
                return 1;
            }
            let mut ways = 0;
            for col in 0..n {
                let (down, up) = (row + n - 1 - col, row + col);
                if marks[0][col] || marks[1][down] || marks[2][up] {
                    continue;
                }
                (marks[0][col], marks[1][down], marks[2][up]) = (true, true, true);
                ways += count(row + 1, n, marks);
                (marks[0][col], marks[1][down], marks[2][up]) = (false, false, false);
            }
            ways
        }

        let n = n as usize;
        // The columns, the falling diagonals and the rising diagonals.
        let mut marks = [n, 2 * n - 1, 2 * n - 1].map(|len| vec![false; len]);
        count(0, n, &mut marks)
    }
}
