impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        fn spells(board: &mut [Vec<char>], row: usize, col: usize, word: &[char]) -> bool {
            if row >= board.len() || col >= board[0].len() || board[row][col] != word[0] {
                return false;
            }
            if word.len() == 1 {
                return true;
            }
            board[row][col] = '#';
            // A step below zero wraps round, and so fails the bounds check.
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let found = [(up, col), (row + 1, col), (row, left), (row, col + 1)]
                .into_iter()
                .any(|(r, c)| spells(board, r, c, &word[1..]));
            board[row][col] = word[0];
            found
        }

        let word: Vec<char> = word.chars().collect();
        let (rows, cols) = (board.len(), board[0].len());
        (0..rows).any(|row| (0..cols).any(|col| spells(&mut board, row, col, &word)))
    }
}
