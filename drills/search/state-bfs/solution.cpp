class Solution {
public:
    int fewestStepsThroughWall(vector<vector<int>>& grid, vector<int>& start, vector<int>& goal) {
        int rows = grid.size(), cols = grid[0].size();
        vector seen(rows, vector<array<bool, 2>>(cols));
        seen[start[0]][start[1]][0] = true;
        queue<array<int, 4>> frontier;
        frontier.push({start[0], start[1], 0, 0});
        while (!frontier.empty()) {
            auto [r, c, crossed, steps] = frontier.front();
            frontier.pop();
            if (r == goal[0] && c == goal[1]) return steps;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int walls = crossed + grid[nr][nc];
                if (walls <= 1 && !seen[nr][nc][walls]) {
                    seen[nr][nc][walls] = true;
                    frontier.push({nr, nc, walls, steps + 1});
                }
            }
        }
        return -1;
    }
};
