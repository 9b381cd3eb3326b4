class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        reverse(board.begin(), board.end());
        vector<int> jump = {-1};
        for (size_t r = 0; r < board.size(); r++) {
            if (r % 2 == 1) reverse(board[r].begin(), board[r].end());
            jump.insert(jump.end(), board[r].begin(), board[r].end());
        }
        int last = jump.size() - 1;
        bool seen[401] = {false, true};
        queue<pair<int, int>> squares;
        squares.push({1, 0});
        while (!squares.empty()) {
            auto [square, rolls] = squares.front();
            squares.pop();
            if (square == last) return rolls;
            for (int landed = square + 1; landed <= min(square + 6, last); landed++) {
                int to = jump[landed] == -1 ? landed : jump[landed];
                if (!seen[to]) {
                    seen[to] = true;
                    squares.push({to, rolls + 1});
                }
            }
        }
        return -1;
    }
};
