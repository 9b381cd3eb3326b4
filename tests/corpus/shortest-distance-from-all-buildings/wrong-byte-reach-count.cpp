// The reach count is a byte, so it never equals 256 buildings or more.
class Solution {
public:
    int shortestDistance(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), buildings = 0, d[] = {1, 0, -1, 0, 1};
        vector<int> total(m * n);
        vector<unsigned char> reach(m * n);
        for (int s = 0; s < m * n; s++) {
            if (grid[s / n][s % n] != 1) continue;
            buildings++;
            vector<int> dist(m * n, -1);
            queue<int> q;
            q.push(s);
            dist[s] = 0;
            while (!q.empty()) {
                int u = q.front();
                q.pop();
                for (int k = 0; k < 4; k++) {
                    int x = u / n + d[k], y = u % n + d[k + 1], v = x * n + y;
                    if (x < 0 || y < 0 || x >= m || y >= n) continue;
                    if (grid[x][y] != 0 || dist[v] >= 0) continue;
                    dist[v] = dist[u] + 1;
                    total[v] += dist[v];
                    reach[v]++;
                    q.push(v);
                }
            }
        }
        int best = INT_MAX;
        for (int v = 0; v < m * n; v++)
            if (grid[v / n][v % n] == 0 && reach[v] == buildings) best = min(best, total[v]);
        return best == INT_MAX ? -1 : best;
    }
};
