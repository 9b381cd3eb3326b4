class Solution {
public:
    vector<int> walkRing(vector<vector<int>>& matrix, int top, int bottom, int left, int right) {
        vector<int> ring;
        for (int c = left; c <= right; c++) ring.push_back(matrix[top][c]);
        for (int r = top + 1; r <= bottom; r++) ring.push_back(matrix[r][right]);
        if (top < bottom && left < right) {
            for (int c = right - 1; c >= left; c--) ring.push_back(matrix[bottom][c]);
            for (int r = bottom - 1; r > top; r--) ring.push_back(matrix[r][left]);
        }
        return ring;
    }
};
