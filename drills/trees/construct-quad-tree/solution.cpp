class Solution {
    Node* build(vector<vector<int>>& grid, int top, int left, int size) {
        if (size == 1) return new Node(grid[top][left] == 1, true);
        int half = size / 2;
        Node* a = build(grid, top, left, half);
        Node* b = build(grid, top, left + half, half);
        Node* c = build(grid, top + half, left, half);
        Node* d = build(grid, top + half, left + half, half);
        for (Node* quarter : {a, b, c, d}) {
            if (!quarter->isLeaf || quarter->val != a->val) return new Node(true, false, a, b, c, d);
        }
        for (Node* spare : {b, c, d}) delete spare;
        return a;
    }

public:
    Node* construct(vector<vector<int>>& grid) { return build(grid, 0, 0, grid.size()); }
};
