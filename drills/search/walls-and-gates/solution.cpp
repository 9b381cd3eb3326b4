class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int rows = rooms.size(), cols = rooms[0].size();
        queue<pair<int, int>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) frontier.push({r, c});
            }
        }
        while (!frontier.empty()) {
            auto [r, c] = frontier.front();
            frontier.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || rooms[nr][nc] != INT_MAX) continue;
                rooms[nr][nc] = rooms[r][c] + 1;
                frontier.push({nr, nc});
            }
        }
    }
};
