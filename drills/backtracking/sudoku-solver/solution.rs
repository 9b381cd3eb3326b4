impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        // The digits in each of the 9 rows, then the 9 columns, then the 9 boxes.
        type Marks = [[bool; 10]; 27];

        fn groups(row: usize, col: usize) -> [usize; 3] {
            [row, 9 + col, 18 + row / 3 * 3 + col / 3]
        }

        fn mark(marks: &mut Marks, row: usize, col: usize, digit: usize, is_used: bool) {
            for group in groups(row, col) {
                marks[group][digit] = is_used;
            }
        }

        fn fill(board: &mut [Vec<char>], empty: &[(usize, usize)], marks: &mut Marks) -> bool {
            let Some((&(row, col), rest)) = empty.split_first() else {
                return true;
            };
            for (digit, symbol) in (1..).zip('1'..='9') {
                if groups(row, col).iter().any(|&group| marks[group][digit]) {
                    continue;
                }
                board[row][col] = symbol;
                mark(marks, row, col, digit, true);
                if fill(board, rest, marks) {
                    return true;
                }
                mark(marks, row, col, digit, false);
            }
            false
        }

        let (mut marks, mut empty) = ([[false; 10]; 27], Vec::new());
        for (row, cells) in board.iter().enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                match cell.to_digit(10) {
                    Some(digit) => mark(&mut marks, row, col, digit as usize, true),
                    None => empty.push((row, col)),
                }
            }
        }
        fill(board, &empty, &mut marks);
    }
}
