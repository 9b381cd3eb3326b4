class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        int islands = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != '1') continue;
                islands++;
                sink(grid, row, col);
            }
        }
        return islands;
    }

private:
    static void sink(vector<vector<char>>& grid, int row, int col) {
        const int rows = grid.size(), cols = grid[0].size();
        grid[row][col] = '0';
        vector<pair<int, int>> pending{{row, col}};
        while (!pending.empty()) {
            auto [r, c] = pending.back();
            pending.pop_back();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != '1') continue;
                grid[nr][nc] = '0';
                pending.push_back({nr, nc});
            }
        }
    }
};
