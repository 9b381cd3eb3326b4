// O((m·n)²): searches again with each wall removed in turn.
class Solution {
public:
    int fewestStepsThroughWall(vector<vector<int>>& grid, vector<int>& start, vector<int>& goal) {
        int best = shortest(grid, start, goal);
        for (auto& row : grid) {
            for (int& cell : row) {
                if (cell == 0) {
                    continue;
                }
                cell = 0;
                int steps = shortest(grid, start, goal);
                cell = 1;
                if (steps != -1 && (best == -1 || steps < best)) {
                    best = steps;
                }
            }
        }
        return best;
    }

private:
    int shortest(vector<vector<int>>& grid, vector<int>& start, vector<int>& goal) {
        int rows = grid.size();
        int cols = grid[0].size();
        const int step[] = {0, 1, 0, -1, 0};
        vector<vector<int>> dist(rows, vector<int>(cols, -1));
        queue<pair<int, int>> pending;
        dist[start[0]][start[1]] = 0;
        pending.push({start[0], start[1]});
        while (!pending.empty()) {
            auto [row, col] = pending.front();
            pending.pop();
            if (row == goal[0] && col == goal[1]) {
                return dist[row][col];
            }
            for (int d = 0; d < 4; d++) {
                int r = row + step[d];
                int c = col + step[d + 1];
                bool inside = r >= 0 && c >= 0 && r < rows && c < cols;
                if (inside && grid[r][c] == 0 && dist[r][c] == -1) {
                    dist[r][c] = dist[row][col] + 1;
                    pending.push({r, c});
                }
            }
        }
        return -1;
    }
};
