class Solution {
public:
    vector<vector<int>> indexPortals(vector<string>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> portals(26);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (isupper(grid[r][c])) portals[grid[r][c] - 'A'].push_back(r * cols + c);
            }
        }
        return portals;
    }
};
