class Solution {
public:
    vector<vector<char>> transposeLetters(const vector<vector<char>>& grid) {
        vector<vector<char>> columns(grid[0].size());
        for (const auto& row : grid)
            for (size_t c = 0; c < row.size(); c++) columns[c].push_back(row[c]);
        return columns;
    }
};
