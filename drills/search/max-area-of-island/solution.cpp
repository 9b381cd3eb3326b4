class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        int best = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != 1) continue;
                grid[row][col] = 0;
                vector<pair<int, int>> stack{{row, col}};
                int area = 0;
                while (!stack.empty()) {
                    auto [r, c] = stack.back();
                    stack.pop_back();
                    area++;
                    for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != 1) continue;
                        grid[nr][nc] = 0;
                        stack.push_back({nr, nc});
                    }
                }
                best = max(best, area);
            }
        }
        return best;
    }
};
