class Solution {
public:
    int countWalks(vector<vector<int>>& grid, int row, int col, int k) {
        int rows = grid.size();
        int cols = grid[0].size();
        set<pair<int, int>> visited;
        function<int(int, int, int)> walk = [&](int r, int c, int left) -> int {
            if (r < 0 || r >= rows || c < 0 || c >= cols) return 0;
            if (grid[r][c] == 1 || visited.count({r, c})) return 0;
            if (left == 0) return 1;
            visited.insert({r, c});
            int total = walk(r + 1, c, left - 1) + walk(r - 1, c, left - 1);
            total += walk(r, c + 1, left - 1) + walk(r, c - 1, left - 1);
            visited.erase({r, c});
            return total;
        };
        return walk(row, col, k);
    }
};
