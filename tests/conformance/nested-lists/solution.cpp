class Solution {
public:
    vector<vector<int>> reverseRows(vector<vector<int>>& rows) {
        for (auto& row : rows) ranges::reverse(row);
        return rows;
    }
};
