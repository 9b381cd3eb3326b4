class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int rows = mat.size(), cols = mat[0].size();
        vector<vector<int>> steps(rows, vector<int>(cols, -1));
        queue<pair<int, int>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] != 0) continue;
                steps[r][c] = 0;
                frontier.push({r, c});
            }
        }
        while (!frontier.empty()) {
            auto [r, c] = frontier.front();
            frontier.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || steps[nr][nc] != -1) continue;
                steps[nr][nc] = steps[r][c] + 1;
                frontier.push({nr, nc});
            }
        }
        return steps;
    }
};
