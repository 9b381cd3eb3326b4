class Solution {
public:
    int cheapestCrossing(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector best(rows, vector<int>(cols, INT_MAX));
        best[0][0] = 0;
        deque<pair<int, int>> frontier{{0, 0}};
        while (!frontier.empty()) {
            auto [r, c] = frontier.front();
            frontier.pop_front();
            if (r == rows - 1 && c == cols - 1) break;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int cost = best[r][c] + grid[nr][nc];
                if (cost >= best[nr][nc]) continue;
                best[nr][nc] = cost;
                if (grid[nr][nc] == 0) frontier.emplace_front(nr, nc);
                else frontier.emplace_back(nr, nc);
            }
        }
        return best.back().back();
    }
};
