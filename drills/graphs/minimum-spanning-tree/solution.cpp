class Solution {
public:
    int leastTotalWeight(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) node = parent[node] = parent[parent[node]];
            return node;
        };
        sort(edges.begin(), edges.end(), [](auto& a, auto& b) { return a[2] < b[2]; });
        int total = 0, groups = n;
        for (auto& edge : edges) {
            int a = find(edge[0]), b = find(edge[1]);
            if (a == b) continue;
            parent[a] = b;
            total += edge[2];
            groups--;
        }
        return groups == 1 ? total : -1;
    }
};
