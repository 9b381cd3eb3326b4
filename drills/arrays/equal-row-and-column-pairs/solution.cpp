class Solution {
public:
    int equalPairs(vector<vector<int>>& grid) {
        map<vector<int>, int> rows;  // Vectors have no standard hash, so this map is ordered.
        for (auto& row : grid) rows[row]++;
        int pairs = 0;
        for (int c = 0; c < (int)grid.size(); c++) {
            vector<int> column;
            for (auto& row : grid) column.push_back(row[c]);
            pairs += rows[column];
        }
        return pairs;
    }
};
