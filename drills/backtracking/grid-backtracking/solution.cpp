class Solution {
public:
    int countWalks(vector<vector<int>>& grid, int row, int col, int k) {
        int rows = grid.size(), cols = grid[0].size();
        if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == 1) return 0;
        if (k == 0) return 1;
        grid[row][col] = 1;
        int count = 0;
        for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            count += countWalks(grid, row + dr, col + dc, k - 1);
        }
        grid[row][col] = 0;
        return count;
    }
};
