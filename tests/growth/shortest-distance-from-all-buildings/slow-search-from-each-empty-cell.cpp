// O((m·n)²): a search from every empty cell, however few the buildings.
class Solution {
public:
    int shortestDistance(vector<vector<int>>& grid) {
        int buildings = 0;
        for (const auto& row : grid) {
            buildings += count(row.begin(), row.end(), 1);
        }
        int best = -1;
        for (int r = 0; r < (int)grid.size(); r++) {
            for (int c = 0; c < (int)grid[0].size(); c++) {
                if (grid[r][c] != 0) {
                    continue;
                }
                int total = totalFrom(grid, r, c, buildings);
                if (total != -1 && (best == -1 || total < best)) {
                    best = total;
                }
            }
        }
        return best;
    }

private:
    int totalFrom(const vector<vector<int>>& grid, int startRow, int startCol, int buildings) {
        int rows = grid.size();
        int cols = grid[0].size();
        const int step[] = {0, 1, 0, -1, 0};
        vector<vector<int>> dist(rows, vector<int>(cols, -1));
        queue<pair<int, int>> pending;
        dist[startRow][startCol] = 0;
        pending.push({startRow, startCol});
        int total = 0;
        while (!pending.empty() && buildings > 0) {
            auto [row, col] = pending.front();
            pending.pop();
            for (int d = 0; d < 4; d++) {
                int r = row + step[d];
                int c = col + step[d + 1];
                if (r < 0 || c < 0 || r >= rows || c >= cols || dist[r][c] != -1) {
                    continue;
                }
                dist[r][c] = dist[row][col] + 1;
                if (grid[r][c] == 0) {
                    pending.push({r, c});
                } else if (grid[r][c] == 1) {
                    total += dist[r][c];
                    buildings--;
                }
            }
        }
        return buildings == 0 ? total : -1;
    }
};
