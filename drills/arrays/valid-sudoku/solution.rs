impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows = [[false; 9]; 9];
        let mut columns = [[false; 9]; 9];
        let mut boxes = [[false; 9]; 9];
        for (r, row) in board.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell == '.' {
                    continue;
                }
                let digit = cell as usize - '1' as usize;
                for seen in [&mut rows[r], &mut columns[c], &mut boxes[r / 3 * 3 + c / 3]] {
                    if seen[digit] {
                        return false;
                    }
                    seen[digit] = true;
                }
            }
        }
        true
    }
}
