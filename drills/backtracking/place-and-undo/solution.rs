impl Solution {
    pub fn count_placements(board: Vec<Vec<char>>) -> i32 {
        fn place(
            board: &[Vec<char>],
            row: usize,
            columns: &mut [bool],
            diagonals: &mut [bool],
        ) -> i32 {
            let n = board.len();
            if row == n {
                return 1;
            }
            let mut count = 0;
            for (col, &cell) in board[row].iter().enumerate() {
                let diagonal = row + n - 1 - col;
                if cell == '#' || columns[col] || diagonals[diagonal] {
                    continue;
                }
                (columns[col], diagonals[diagonal]) = (true, true);
                count += place(board, row + 1, columns, diagonals);
                (columns[col], diagonals[diagonal]) = (false, false);
            }
            count
        }

        let n = board.len();
        place(&board, 0, &mut vec![false; n], &mut vec![false; 2 * n - 1])
    }
}
