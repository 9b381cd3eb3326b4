class Solution {
public:
    int regionSize(vector<vector<int>>& grid, int row, int col) {
        return flood(grid, row, col, grid[row][col]);
    }

private:
    int flood(vector<vector<int>>& grid, int r, int c, int value) {
        if (r < 0 || r >= (int)grid.size() || c < 0 || c >= (int)grid[0].size()) return 0;
        if (grid[r][c] != value) return 0;
        grid[r][c] = -1;
        vector<pair<int, int>> moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int size = 1;
        for (auto [dr, dc] : moves) {
            size += flood(grid, r + dr, c + dc, value);
        }
        return size;
    }
};
