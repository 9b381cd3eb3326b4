// O(n²): for each cell, tries every column at which the path could come down.
class Solution {
public:
    vector<int> nextRowTotals(vector<int>& above, vector<int>& cost) {
        int n = cost.size();
        vector<int> totals(n);
        for (int c = 0; c < n; c++) {
            int paid = cost[c];
            int best = above[c] + paid;
            for (int entry = c - 1; entry >= 0; entry--) {
                paid += cost[entry];
                best = min(best, above[entry] + paid);
            }
            totals[c] = best;
        }
        return totals;
    }
};
