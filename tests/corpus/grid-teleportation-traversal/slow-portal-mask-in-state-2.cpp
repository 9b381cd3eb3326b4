class Solution {
public:
    int minMoves(vector<string>& matrix) {
        int m = matrix.size(), n = matrix[0].size(), step[] = {0, 1, 0, -1, 0};
        vector<int> portals[26];
        for (int i = 0; i < m * n; i++)
            if (isupper(matrix[i / n][i % n])) portals[matrix[i / n][i % n] - 'A'].push_back(i);
        vector<unordered_set<int>> done(m * n);
        deque<array<int, 3>> q;
        q.push_back({0, 0, 0});
        while (!q.empty()) {
            auto [u, used, moves] = q.front();
            q.pop_front();
            if (u == m * n - 1) return moves;
            if (!done[u].insert(used).second) continue;
            int letter = matrix[u / n][u % n] - 'A';
            if (letter >= 0 && !(used >> letter & 1))
                for (int v : portals[letter])
                    if (v != u) q.push_front({v, used | 1 << letter, moves});
            for (int k = 0; k < 4; k++) {
                int x = u / n + step[k], y = u % n + step[k + 1];
                if (x >= 0 && y >= 0 && x < m && y < n && matrix[x][y] != '#')
                    q.push_back({x * n + y, used, moves + 1});
            }
        }
        return -1;
    }
};
