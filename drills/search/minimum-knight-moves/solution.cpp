class Solution {
public:
    int minKnightMoves(int x, int y) {
        const int jumps[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
        x = abs(x);
        y = abs(y);
        vector<vector<bool>> seen(x + 5, vector<bool>(y + 5));  // Shifted by 2.
        seen[2][2] = true;
        queue<array<int, 3>> frontier;
        frontier.push({0, 0, 0});
        while (!frontier.empty()) {
            auto [a, b, moves] = frontier.front();
            frontier.pop();
            if (a == x && b == y) return moves;
            for (auto [da, db] : jumps) {
                int na = a + da, nb = b + db;
                if (na < -2 || na > x + 2 || nb < -2 || nb > y + 2 || seen[na + 2][nb + 2]) continue;
                seen[na + 2][nb + 2] = true;
                frontier.push({na, nb, moves + 1});
            }
        }
        return -1;
    }
};
