class Solution {
    private boolean[] columns, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n - 1];
        rising = new boolean[2 * n - 1];
        List<List<String>> boards = new ArrayList<>();
        place(n, 0, new ArrayDeque<>(), boards);
        return boards;
    }

    private void place(int n, int row, Deque<String> rows, List<List<String>> boards) {
        if (row == n) {
            boards.add(new ArrayList<>(rows));
            return;
        }
        for (int col = 0; col < n; col++) {
            int down = row - col + n - 1, up = row + col;
            if (columns[col] || falling[down] || rising[up]) continue;
            columns[col] = falling[down] = rising[up] = true;
            rows.addLast(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
            place(n, row + 1, rows, boards);
            rows.removeLast();
            columns[col] = falling[down] = rising[up] = false;
        }
    }
}
