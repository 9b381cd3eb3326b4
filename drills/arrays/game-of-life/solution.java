class Solution {
    public void gameOfLife(int[][] board) {
        int rows = board.length, columns = board[0].length;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int live = 0;
                for (int nr = Math.max(r - 1, 0); nr < Math.min(r + 2, rows); nr++) {
                    for (int nc = Math.max(c - 1, 0); nc < Math.min(c + 2, columns); nc++) {
                        if (nr != r || nc != c) live += board[nr][nc] % 2;
                    }
                }
                // The low bit keeps the old state, and the next bit takes the new one.
                if (live == 3 || (live == 2 && board[r][c] == 1)) board[r][c] += 2;
            }
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) board[r][c] /= 2;
        }
    }
}
