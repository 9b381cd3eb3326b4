#include <list>

class Solution {
public:
    vector<int> topologicalOrder(vector<vector<int>>& graph) {
        unordered_set<int> seen;
        list<int> order;
        function<void(int)> visit = [&](int node) {
            if (!seen.insert(node).second) return;
            for (int to : graph[node]) {
                visit(to);
            }
            order.push_front(node);
        };
        for (int node = 0; node < (int)graph.size(); node++) {
            visit(node);
        }
        return vector<int>(order.begin(), order.end());
    }
};
