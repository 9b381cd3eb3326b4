class Solution {
public:
    int shortestDistance(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), buildings = 0, best = -1;
        int d[] = {1, 0, -1, 0, 1};
        for (auto& row : grid) buildings += ranges::count(row, 1);
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (grid[i][j]) continue;
                vector<vector<bool>> seen(m, vector<bool>(n));
                queue<array<int, 3>> q;
                q.push({i, j, 0});
                seen[i][j] = true;
                int total = 0, found = 0;
                for (; !q.empty(); q.pop()) {
                    auto [r, c, steps] = q.front();
                    if (grid[r][c] == 1) {
                        total += steps;
                        found++;
                        continue;
                    }
                    for (int k = 0; k < 4; k++) {
                        int x = r + d[k], y = c + d[k + 1];
                        if (x < 0 || y < 0 || x >= m || y >= n || seen[x][y] || grid[x][y] == 2) continue;
                        seen[x][y] = true;
                        q.push({x, y, steps + 1});
                    }
                }
                if (found == buildings && (best < 0 || total < best)) best = total;
            }
        return best;
    }
};
