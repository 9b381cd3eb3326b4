class Solution {
    int leg(vector<string>& grid, pair<int, int> from, char key, int held) {
        int m = grid.size(), n = grid[0].size(), d[] = {0, 1, 0, -1, 0};
        vector<vector<int>> dist(m, vector<int>(n, -1));
        queue<pair<int, int>> q;
        q.push(from);
        dist[from.first][from.second] = 0;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            if (grid[r][c] == key) return dist[r][c];
            for (int k = 0; k < 4; k++) {
                int x = r + d[k], y = c + d[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n || dist[x][y] >= 0) continue;
                char ch = grid[x][y];
                if (ch == '#' || (isupper(ch) && !(held >> (ch - 'A') & 1))) continue;
                dist[x][y] = dist[r][c] + 1;
                q.push({x, y});
            }
        }
        return -1;
    }

public:
    int shortestPathAllKeys(vector<string>& grid) {
        map<char, pair<int, int>> where;
        string order;
        for (int i = 0; i < (int)grid.size(); i++)
            for (int j = 0; j < (int)grid[i].size(); j++) {
                where[grid[i][j]] = {i, j};
                if (islower(grid[i][j])) order += grid[i][j];
            }
        ranges::sort(order);
        int best = INT_MAX;
        do {
            int total = 0, held = 0;
            char at = '@';
            for (char key : order) {
                int steps = leg(grid, where[at], key, held);
                if (steps < 0) {
                    total = INT_MAX;
                    break;
                }
                total += steps;
                held |= 1 << (key - 'a');
                at = key;
            }
            best = min(best, total);
        } while (next_permutation(order.begin(), order.end()));
        return best == INT_MAX ? -1 : best;
    }
};
