class Solution {
public:
    vector<int> diceNeighbours(vector<vector<int>>& board, int square) {
        int n = board.size();
        auto jumpFrom = [&](int landed) {
            int level = (landed - 1) / n, along = (landed - 1) % n;
            return board[n - 1 - level][level % 2 == 0 ? along : n - 1 - along];
        };
        vector<int> ends;
        for (int landed = square + 1; landed <= min(square + 6, n * n); landed++) {
            int jump = jumpFrom(landed);
            ends.push_back(jump == -1 ? landed : jump);
        }
        return ends;
    }
};
