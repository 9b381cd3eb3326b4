class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const int rows = board.size(), cols = board[0].size();
        vector<pair<int, int>> stack;
        auto save = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != 'O') return;
            board[r][c] = 'S';
            stack.push_back({r, c});
        };
        for (int r = 0; r < rows; r++) {
            save(r, 0);
            save(r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            save(0, c);
            save(rows - 1, c);
        }
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) save(nr, nc);
        }
        for (auto& row : board) {
            for (char& cell : row) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
