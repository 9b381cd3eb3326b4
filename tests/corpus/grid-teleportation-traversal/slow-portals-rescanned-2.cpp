class Solution {
public:
    int minMoves(vector<string>& matrix) {
        const int INF = 1e9;
        int m = matrix.size(), n = matrix[0].size(), step[] = {0, 1, 0, -1, 0};
        unordered_map<char, vector<int>> portals;
        for (int i = 0; i < m * n; i++)
            if (isupper(matrix[i / n][i % n])) portals[matrix[i / n][i % n]].push_back(i);
        vector<int> dist(m * n, INF);
        set<pair<int, int>> open;
        auto relax = [&](int v, int d) {
            if (d >= dist[v]) return;
            open.erase({dist[v], v});
            open.insert({dist[v] = d, v});
        };
        relax(0, 0);
        while (!open.empty()) {
            auto [d, u] = *open.begin();
            open.erase(open.begin());
            char ch = matrix[u / n][u % n];
            if (portals.contains(ch)) {
                for (int v : portals[ch]) relax(v, d);
            }
            for (int k = 0; k < 4; k++) {
                int x = u / n + step[k], y = u % n + step[k + 1];
                if (x >= 0 && y >= 0 && x < m && y < n && matrix[x][y] != '#') relax(x * n + y, d + 1);
            }
        }
        return dist.back() == INF ? -1 : dist.back();
    }
};
