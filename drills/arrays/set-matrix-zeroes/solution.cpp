class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        auto hasZero = [](const vector<int>& row) { return count(row.begin(), row.end(), 0) > 0; };
        vector<int>& top = matrix[0];
        bool clearTop = hasZero(top);
        for (const auto& row : matrix) {
            for (size_t c = 0; c < top.size(); c++) {
                if (row[c] == 0) top[c] = 0;
            }
        }
        for (size_t r = 1; r < matrix.size(); r++) {
            bool clearRow = hasZero(matrix[r]);
            for (size_t c = 0; c < top.size(); c++) {
                if (clearRow || top[c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearTop) fill(top.begin(), top.end(), 0);
    }
};
