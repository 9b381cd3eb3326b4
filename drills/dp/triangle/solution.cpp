class Solution {
public:
    int minimumTotal(vector<vector<int>>& triangle) {
        vector<int> totals = triangle.back();
        for (int i = (int)triangle.size() - 2; i >= 0; i--) {
            for (int j = 0; j <= i; j++) {
                totals[j] = triangle[i][j] + min(totals[j], totals[j + 1]);
            }
        }
        return totals[0];
    }
};
