class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        int cols = grid[0].size();
        vector<int> totals(cols, INT_MAX);
        totals[0] = 0;
        for (const auto& row : grid) {
            totals[0] += row[0];
            for (int col = 1; col < cols; col++) {
                totals[col] = row[col] + min(totals[col], totals[col - 1]);
            }
        }
        return totals.back();
    }
};
