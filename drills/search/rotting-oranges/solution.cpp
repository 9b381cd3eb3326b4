class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        queue<pair<int, int>> rotten;
        int fresh = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) rotten.push({r, c});
            }
        }

        int minutes = 0;
        for (; fresh > 0 && !rotten.empty(); minutes++) {
            for (int left = rotten.size(); left > 0; left--) {
                auto [r, c] = rotten.front();
                rotten.pop();
                for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != 1) continue;
                    grid[nr][nc] = 2;
                    fresh--;
                    rotten.push({nr, nc});
                }
            }
        }
        return fresh == 0 ? minutes : -1;
    }
};
