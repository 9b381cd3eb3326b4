class Solution {
public:
    int regionSize(vector<vector<int>>& grid, int row, int col) {
        int rows = grid.size(), cols = grid[0].size();
        int value = grid[row][col], size = 0;
        grid[row][col] = -1;
        vector<pair<int, int>> pending{{row, col}};
        while (!pending.empty()) {
            auto [r, c] = pending.back();
            pending.pop_back();
            size++;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == value) {
                    grid[nr][nc] = -1;
                    pending.emplace_back(nr, nc);
                }
            }
        }
        return size;
    }
};
