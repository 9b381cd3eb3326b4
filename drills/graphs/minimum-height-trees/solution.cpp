class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        vector<vector<int>> graph(n);
        for (auto& edge : edges) {
            graph[edge[0]].push_back(edge[1]);
            graph[edge[1]].push_back(edge[0]);
        }
        vector<int> degree(n), leaves;
        for (int node = 0; node < n; node++) {
            degree[node] = graph[node].size();
            if (degree[node] <= 1) leaves.push_back(node);
        }
        for (int remaining = n; remaining > 2;) {
            remaining -= leaves.size();
            vector<int> inner;
            for (int leaf : leaves) {
                for (int node : graph[leaf]) {
                    if (--degree[node] == 1) inner.push_back(node);
                }
            }
            leaves = inner;
        }
        return leaves;
    }
};
