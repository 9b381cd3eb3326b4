class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int m = grid.size(), n = grid[0].size(), goal = 0;
        queue<tuple<int, int, int>> q;
        set<tuple<int, int, int>> seen;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (grid[i][j] == '@') q.emplace(i, j, 0);
                if (islower(grid[i][j])) goal |= 1 << (grid[i][j] - 'a');
            }
        seen.insert(q.front());
        const int d[] = {0, 1, 0, -1, 0};
        for (int steps = 0; !q.empty(); steps++) {
            for (int left = q.size(); left > 0; left--) {
                auto [r, c, keys] = q.front();
                q.pop();
                if (keys == goal) return steps;
                for (int k = 0; k < 4; k++) {
                    int x = r + d[k], y = c + d[k + 1], next = keys;
                    if (x < 0 || y < 0 || x >= m || y >= n || grid[x][y] == '#') continue;
                    char ch = grid[x][y];
                    if (isupper(ch) && !(keys >> (ch - 'A') & 1)) continue;
                    if (islower(ch)) next |= 1 << (ch - 'a');
                    if (seen.contains({x, y, next})) continue;
                    seen.insert({x, y, next});
                    q.emplace(x, y, next);
                }
            }
        }
        return -1;
    }
};
