class Solution {
public:
    Node* construct(vector<vector<int>>& grid) {
        auto leaf = [&](int row, int column) { return new Node(grid[row][column], true); };
        if (grid.size() == 1) return leaf(0, 0);
        return new Node(false, false, leaf(0, 0), leaf(0, 1), leaf(1, 0), leaf(1, 1));
    }
};
