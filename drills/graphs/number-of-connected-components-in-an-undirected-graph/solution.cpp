class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        };
        int pieces = n;
        for (const auto& edge : edges) {
            int a = find(edge[0]), b = find(edge[1]);
            if (a != b) {
                parent[a] = b;
                pieces--;
            }
        }
        return pieces;
    }
};
