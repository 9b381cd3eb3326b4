class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        columns = matrix[0].size();
        longest.assign(rows, vector<int>(columns));
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) best = max(best, solve(matrix, r, c));
        }
        return best;
    }

private:
    static constexpr int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int rows, columns;
    vector<vector<int>> longest;

    int solve(vector<vector<int>>& matrix, int r, int c) {
        if (longest[r][c] == 0) {
            int best = 1;
            for (auto& step : STEPS) {
                int nr = r + step[0], nc = c + step[1];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (matrix[nr][nc] > matrix[r][c]) best = max(best, 1 + solve(matrix, nr, nc));
            }
            longest[r][c] = best;
        }
        return longest[r][c];
    }
};
