class Solution {
public:
    vector<int> depthFirstOrder(vector<vector<int>>& graph, int start) {
        vector<bool> seen(graph.size());
        vector<int> order;
        function<void(int)> visit = [&](int node) {
            seen[node] = true;
            order.push_back(node);
            for (int next : graph[node]) {
                if (!seen[next]) visit(next);
            }
        };
        visit(start);
        return order;
    }
};
