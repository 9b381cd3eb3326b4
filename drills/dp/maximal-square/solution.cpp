class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size(), best = 0;
        vector<vector<int>> side(rows + 1, vector<int>(columns + 1));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (matrix[r][c] == '1') {
                    int straight = min(side[r][c + 1], side[r + 1][c]);
                    side[r + 1][c + 1] = 1 + min(straight, side[r][c]);
                    best = max(best, side[r + 1][c + 1]);
                }
            }
        }
        return best * best;
    }
};
