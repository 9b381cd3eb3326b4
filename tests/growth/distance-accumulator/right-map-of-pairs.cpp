class Solution {
public:
    void accumulateDistances(vector<vector<int>>& grid, vector<vector<int>>& sources,
                             vector<vector<int>>& total, vector<vector<int>>& reached) {
        int rows = grid.size();
        int cols = grid[0].size();
        const int turns[5] = {0, 1, 0, -1, 0};
        for (auto& source : sources) {
            map<pair<int, int>, int> dist;
            queue<pair<int, int>> cells;
            dist[{source[0], source[1]}] = 0;
            cells.push({source[0], source[1]});
            while (!cells.empty()) {
                auto [r, c] = cells.front();
                cells.pop();
                int steps = dist[{r, c}];
                total[r][c] += steps;
                reached[r][c]++;
                for (int d = 0; d < 4; d++) {
                    int nr = r + turns[d];
                    int nc = c + turns[d + 1];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc]) continue;
                    if (dist.emplace(make_pair(nr, nc), steps + 1).second) {
                        cells.push({nr, nc});
                    }
                }
            }
        }
    }
};
