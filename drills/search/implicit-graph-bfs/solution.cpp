class Solution {
public:
    int fewestMoves(int start, int target, int modulus, vector<int>& forbidden) {
        unordered_set<int> seen(forbidden.begin(), forbidden.end());
        if (!seen.insert(start).second) return -1;
        queue<pair<int, int>> frontier;
        frontier.emplace(start, 0);
        while (!frontier.empty()) {
            auto [x, moves] = frontier.front();
            frontier.pop();
            if (x == target) return moves;
            for (int next : {2 * x % modulus, (3 * x + 1) % modulus}) {
                if (seen.insert(next).second) frontier.emplace(next, moves + 1);
            }
        }
        return -1;
    }
};
