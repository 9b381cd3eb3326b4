class Solution {
public:
    int totalNQueens(int n) {
        columns.assign(n, false);
        falling.assign(2 * n - 1, false);
        rising.assign(2 * n - 1, false);
        return count(0, n);
    }

private:
    vector<bool> columns, falling, rising;

    int count(int row, int n) {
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
};
