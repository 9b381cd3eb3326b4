class Solution {
public:
    vector<int> nextRowTotals(vector<int>& above, vector<int>& cost) {
        vector<int> row = above;
        row[0] += cost[0];
        for (size_t c = 1; c < row.size(); c++) {
            row[c] = cost[c] + min(row[c], row[c - 1]);
        }
        return row;
    }
};
