class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), last = n * n;
        vector<int> jumps{-1};  // There is no square 0.
        for (int height = 0; height < n; height++) {
            const auto& row = board[n - 1 - height];
            if (height % 2 == 0) {
                jumps.insert(jumps.end(), row.begin(), row.end());
            } else {
                jumps.insert(jumps.end(), row.rbegin(), row.rend());
            }
        }

        vector<int> rolls(last + 1, -1);
        rolls[1] = 0;
        queue<int> squares;
        squares.push(1);
        while (!squares.empty()) {
            int square = squares.front();
            squares.pop();
            for (int rolled = square + 1; rolled <= min(square + 6, last); rolled++) {
                int next = jumps[rolled] == -1 ? rolled : jumps[rolled];
                if (rolls[next] == -1) {
                    rolls[next] = rolls[square] + 1;
                    squares.push(next);
                }
            }
        }
        return rolls[last];
    }
};
