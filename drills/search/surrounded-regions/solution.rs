impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        let mut stack = Vec::new();
        for (r, row) in board.iter_mut().enumerate() {
            for (c, cell) in row.iter_mut().enumerate() {
                if *cell == 'O' && (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) {
                    *cell = 'S';
                    stack.push((r, c));
                }
            }
        }
        while let Some((r, c)) = stack.pop() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (nr, nc) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
                if nr < rows && nc < cols && board[nr][nc] == 'O' {
                    board[nr][nc] = 'S';
                    stack.push((nr, nc));
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
