class Solution {
public:
    int countPlacements(vector<vector<char>>& board) {
        int n = board.size();
        vector<bool> columns(n), diagonals(2 * n - 1);
        function<int(int)> place = [&](int row) {
            if (row == n) return 1;
            int count = 0;
            for (int col = 0; col < n; col++) {
                int diagonal = row - col + n - 1;
                if (board[row][col] == '#' || columns[col] || diagonals[diagonal]) continue;
                columns[col] = diagonals[diagonal] = true;
                count += place(row + 1);
                columns[col] = diagonals[diagonal] = false;
            }
            return count;
        };
        return place(0);
    }
};
