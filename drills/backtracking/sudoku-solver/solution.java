class Solution {
    private boolean[][] rows, columns, boxes;

    public void solveSudoku(char[][] board) {
        rows = new boolean[9][10];
        columns = new boolean[9][10];
        boxes = new boolean[9][10];
        List<int[]> empty = new ArrayList<>();
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                int box = row / 3 * 3 + col / 3, digit = board[row][col] - '0';
                if (board[row][col] == '.') empty.add(new int[] {row, col, box});
                else rows[row][digit] = columns[col][digit] = boxes[box][digit] = true;
            }
        }
        fill(board, empty, 0);
    }

    private boolean fill(char[][] board, List<int[]> empty, int index) {
        if (index == empty.size()) return true;
        int row = empty.get(index)[0], col = empty.get(index)[1], box = empty.get(index)[2];
        for (int digit = 1; digit <= 9; digit++) {
            if (rows[row][digit] || columns[col][digit] || boxes[box][digit]) continue;
            board[row][col] = (char) ('0' + digit);
            rows[row][digit] = columns[col][digit] = boxes[box][digit] = true;
            if (fill(board, empty, index + 1)) return true;
            rows[row][digit] = columns[col][digit] = boxes[box][digit] = false;
        }
        return false;
    }
}
