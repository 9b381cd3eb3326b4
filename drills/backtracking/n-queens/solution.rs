impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn place(
            n: usize,
            marks: &mut [Vec<bool>; 3],
            rows: &mut Vec<String>,
            boards: &mut Vec<Vec<String>>,
        ) {
            let row = rows.len();
            if row == n {
                boards.push(rows.clone());
                return;
            }
            for col in 0..n {
                let (down, up) = (row + n - 1 - col, row + col);
                if marks[0][col] || marks[1][down] || marks[2][up] {
                    continue;
                }
                (marks[0][col], marks[1][down], marks[2][up]) = (true, true, true);
                rows.push(".".repeat(col) + "Q" + &".".repeat(n - 1 - col));
                place(n, marks, rows, boards);
                rows.pop();
                (marks[0][col], marks[1][down], marks[2][up]) = (false, false, false);
            }
        }

        let n = n as usize;
        // The columns, the falling diagonals and the rising diagonals.
        let mut marks = [n, 2 * n - 1, 2 * n - 1].map(|len| vec![false; len]);
        let mut boards = Vec::new();
        place(n, &mut marks, &mut Vec::new(), &mut boards);
        boards
    }
}
