class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<bool> columns(n), falling(2 * n - 1), rising(2 * n - 1);
        vector<vector<string>> boards;
        vector<string> rows;
        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(rows);
                return;
            }
            for (int col = 0; col < n; col++) {
                int down = row - col + n - 1, up = row + col;
                if (columns[col] || falling[down] || rising[up]) continue;
                columns[col] = falling[down] = rising[up] = true;
                rows.push_back(string(col, '.') + 'Q' + string(n - 1 - col, '.'));
                place(row + 1);
                rows.pop_back();
                columns[col] = falling[down] = rising[up] = false;
            }
        };
        place(0);
        return boards;
    }
};
