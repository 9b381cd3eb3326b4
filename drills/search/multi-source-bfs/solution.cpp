class Solution {
public:
    vector<vector<int>> stepsToNearest(vector<vector<int>>& grid, vector<vector<int>>& sources) {
        int rows = grid.size(), cols = grid[0].size();
        vector steps(rows, vector<int>(cols, -1));
        queue<pair<int, int>> frontier;
        for (const auto& source : sources) {
            steps[source[0]][source[1]] = 0;
            frontier.emplace(source[0], source[1]);
        }
        while (!frontier.empty()) {
            auto [r, c] = frontier.front();
            frontier.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                    steps[nr][nc] = steps[r][c] + 1;
                    frontier.emplace(nr, nc);
                }
            }
        }
        return steps;
    }
};
