class Solution {
public:
    void transposeInPlace(vector<vector<int>>& matrix) {
        for (size_t r = 0; r < matrix.size(); r++) {
            for (size_t c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
    }
};
