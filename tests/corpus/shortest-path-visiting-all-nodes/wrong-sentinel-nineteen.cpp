// Infinity is 19, one less than the walk round a star of 12 nodes.
class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        const int n = graph.size(), INF = 19;
        vector d(n, vector<int>(n, INF));
        vector dp(1 << n, vector<int>(n, INF));
        for (int i : views::iota(0, n)) {
            dp[1 << i][i] = 0;
            for (int j : graph[i]) d[i][j] = 1;
        }
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
        for (int mask = 1; mask < 1 << n; mask++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if ((mask >> i & 1) && !(mask >> j & 1))
                        dp[mask | 1 << j][j] = min(dp[mask | 1 << j][j], dp[mask][i] + d[i][j]);
        return ranges::min(dp.back());
    }
};
