class Solution {
public:
    int shortestDistance(vector<vector<int>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector total(rows, vector<int>(cols)), reached = total;

        auto spreadFrom = [&](int row, int col) {
            vector seen(rows, vector<bool>(cols));
            queue<array<int, 3>> cells;
            cells.push({row, col, 0});
            while (!cells.empty()) {
                auto [r, c, steps] = cells.front();
                cells.pop();
                for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    if (grid[nr][nc] != 0 || seen[nr][nc]) continue;
                    seen[nr][nc] = true;
                    total[nr][nc] += steps + 1;
                    reached[nr][nc]++;
                    cells.push({nr, nc, steps + 1});
                }
            }
        };

        int buildings = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] != 1) continue;
                buildings++;
                spreadFrom(r, c);
            }
        }

        int best = INT_MAX;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (reached[r][c] == buildings) best = min(best, total[r][c]);
            }
        }
        return best == INT_MAX ? -1 : best;
    }
};
