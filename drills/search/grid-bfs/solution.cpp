class Solution {
public:
    int fewestSteps(vector<vector<int>>& grid, vector<int>& start, vector<int>& goal) {
        int rows = grid.size(), cols = grid[0].size();
        vector steps(rows, vector<int>(cols, -1));
        steps[start[0]][start[1]] = 0;
        queue<pair<int, int>> frontier;
        frontier.emplace(start[0], start[1]);
        while (!frontier.empty()) {
            auto [r, c] = frontier.front();
            frontier.pop();
            if (r == goal[0] && c == goal[1]) return steps[r][c];
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                    steps[nr][nc] = steps[r][c] + 1;
                    frontier.emplace(nr, nc);
                }
            }
        }
        return -1;
    }
};
