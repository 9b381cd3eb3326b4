class Solution {
    public int countPlacements(char[][] board) {
        int n = board.length;
        return place(board, 0, new boolean[n], new boolean[2 * n - 1]);
    }

    private int place(char[][] board, int row, boolean[] columns, boolean[] diagonals) {
        int n = board.length;
        if (row == n) return 1;
        int count = 0;
        for (int col = 0; col < n; col++) {
            int diagonal = row - col + n - 1;
            if (board[row][col] == '#' || columns[col] || diagonals[diagonal]) continue;
            columns[col] = diagonals[diagonal] = true;
            count += place(board, row + 1, columns, diagonals);
            columns[col] = diagonals[diagonal] = false;
        }
        return count;
    }
}
