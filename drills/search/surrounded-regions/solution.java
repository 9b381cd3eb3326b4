class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            save(board, r, 0, stack);
            save(board, r, cols - 1, stack);
        }
        for (int c = 0; c < cols; c++) {
            save(board, 0, c, stack);
            save(board, rows - 1, c, stack);
        }
        while (!stack.isEmpty()) {
            int[] at = stack.pop();
            for (int[] step : STEPS) save(board, at[0] + step[0], at[1] + step[1], stack);
        }
        for (char[] row : board) {
            for (int c = 0; c < cols; c++) row[c] = row[c] == 'S' ? 'O' : 'X';
        }
    }

    private void save(char[][] board, int r, int c, Deque<int[]> stack) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length || board[r][c] != 'O') return;
        board[r][c] = 'S';
        stack.push(new int[] {r, c});
    }
}
