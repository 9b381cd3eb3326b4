// O(n·n!): tries every order of the nodes.
class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        int n = graph.size();
        vector<vector<int>> dist(n, vector<int>(n, n));
        for (int i = 0; i < n; i++) {
            dist[i][i] = 0;
            for (int j : graph[i]) {
                dist[i][j] = 1;
            }
        }
        for (int via = 0; via < n; via++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    dist[i][j] = min(dist[i][j], dist[i][via] + dist[via][j]);
                }
            }
        }
        vector<int> order(n);
        iota(order.begin(), order.end(), 0);
        int best = n * n;
        do {
            int length = 0;
            for (int i = 1; i < n; i++) {
                length += dist[order[i - 1]][order[i]];
            }
            best = min(best, length);
        } while (next_permutation(order.begin(), order.end()));
        return best;
    }
};
