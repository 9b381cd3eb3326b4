class Solution {
public:
    vector<vector<int>> gridNeighbours(int rows, int cols, int row, int col) {
        vector<vector<int>> neighbours;
        for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int r = row + dr, c = col + dc;
            if (0 <= r && r < rows && 0 <= c && c < cols) neighbours.push_back({r, c});
        }
        return neighbours;
    }
};
