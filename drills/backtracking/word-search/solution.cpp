class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size(), cols = board[0].size();
        function<bool(int, int, size_t)> spells = [&](int row, int col, size_t i) {
            if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
            if (board[row][col] != word[i]) return false;
            if (i + 1 == word.size()) return true;
            board[row][col] = '#';
            bool found = spells(row - 1, col, i + 1) || spells(row + 1, col, i + 1) ||
                spells(row, col - 1, i + 1) || spells(row, col + 1, i + 1);
            board[row][col] = word[i];
            return found;
        };
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (spells(row, col, 0)) return true;
            }
        }
        return false;
    }
};
