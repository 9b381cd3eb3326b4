class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        bool rows[9][10] = {}, columns[9][10] = {}, boxes[9][10] = {};
        vector<array<int, 3>> empty;
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                int box = row / 3 * 3 + col / 3, digit = board[row][col] - '0';
                if (board[row][col] == '.') empty.push_back({row, col, box});
                else rows[row][digit] = columns[col][digit] = boxes[box][digit] = true;
            }
        }
        function<bool(size_t)> fill = [&](size_t index) {
            if (index == empty.size()) return true;
            auto [row, col, box] = empty[index];
            for (int digit = 1; digit <= 9; digit++) {
                if (rows[row][digit] || columns[col][digit] || boxes[box][digit]) continue;
                board[row][col] = '0' + digit;
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = true;
                if (fill(index + 1)) return true;
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = false;
            }
            return false;
        };
        fill(0);
    }
};
