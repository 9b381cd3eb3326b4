class Solution {
public:
    vector<int> squareToCell(int n, int square) {
        int level = (square - 1) / n, along = (square - 1) % n;
        int col = level % 2 == 0 ? along : n - 1 - along;
        return {n - 1 - level, col};
    }
};
