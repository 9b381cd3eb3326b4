class Solution {
    private boolean[] columns, falling, rising;

    public int totalNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n - 1];
        rising = new boolean[2 * n - 1];
        return count(0, n);
    }

    private int count(int row, int n) {
        if (row == n) return 1;
        int ways = 0;
        for (int col = 0; col < n; col++) {
            int down = row - col + n - 1, up = row + col;
            if (columns[col] || falling[down] || rising[up]) continue;
            columns[col] = falling[down] = rising[up] = true;
            ways += count(row + 1, n);
            columns[col] = falling[down] = rising[up] = false;
        }
        return ways;
    }
}
