class Solution {
public:
    vector<int> leastDistances(vector<vector<int>>& graph, vector<vector<int>>& weights, int source) {
        vector<int> least(graph.size(), -1);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.emplace(0, source);
        while (!heap.empty()) {
            auto [distance, node] = heap.top();
            heap.pop();
            if (least[node] != -1) continue;
            least[node] = distance;
            for (size_t i = 0; i < graph[node].size(); i++) {
                int next = graph[node][i];
                if (least[next] == -1) heap.emplace(distance + weights[node][i], next);
            }
        }
        return least;
    }
};
