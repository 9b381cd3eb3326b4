class Solution {
public:
    int getFood(vector<vector<char>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        queue<array<int, 3>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == '*') frontier.push({r, c, 0});
            }
        }
        while (!frontier.empty()) {
            auto [r, c, steps] = frontier.front();
            frontier.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == '#') return steps + 1;
                if (grid[nr][nc] != 'O') continue;
                grid[nr][nc] = 'X';
                frontier.push({nr, nc, steps + 1});
            }
        }
        return -1;
    }
};
