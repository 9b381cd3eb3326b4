class Solution {
public:
    vector<int> topologicalOrder(vector<vector<int>>& graph) {
        int n = graph.size();
        vector<int> waiting(n), order;
        for (const auto& neighbours : graph) {
            for (int next : neighbours) waiting[next]++;
        }
        for (int node = 0; node < n; node++) {
            if (waiting[node] == 0) order.push_back(node);
        }
        // The order is its own queue.
        for (size_t head = 0; head < order.size(); head++) {
            for (int next : graph[order[head]]) {
                if (--waiting[next] == 0) order.push_back(next);
            }
        }
        return order;
    }
};
