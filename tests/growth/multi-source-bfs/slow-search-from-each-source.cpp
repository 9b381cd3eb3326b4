// O(s·m·n) for s sources: a separate search from each.
class Solution {
public:
    vector<vector<int>> stepsToNearest(vector<vector<int>>& grid, vector<vector<int>>& sources) {
        int rows = grid.size();
        int cols = grid[0].size();
        const int step[] = {0, 1, 0, -1, 0};
        vector<vector<int>> best(rows, vector<int>(cols, -1));
        for (const auto& source : sources) {
            vector<vector<int>> dist(rows, vector<int>(cols, -1));
            queue<pair<int, int>> pending;
            dist[source[0]][source[1]] = 0;
            pending.push({source[0], source[1]});
            while (!pending.empty()) {
                auto [row, col] = pending.front();
                pending.pop();
                if (best[row][col] == -1 || dist[row][col] < best[row][col]) {
                    best[row][col] = dist[row][col];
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
        }
        return best;
    }
};
