class Solution {
public:
    vector<int> leastDistances(vector<vector<int>>& graph, vector<vector<int>>& weights,
                               int source) {
        const int far = 1000000000;
        vector<int> dist(graph.size(), far);
        set<pair<int, int>> frontier;
        dist[source] = 0;
        frontier.insert({0, source});
        while (!frontier.empty()) {
            int node = frontier.begin()->second;
            frontier.erase(frontier.begin());
            for (size_t j = 0; j < graph[node].size(); j++) {
                int to = graph[node][j];
                int length = dist[node] + weights[node][j];
                if (length < dist[to]) {
                    frontier.erase({dist[to], to});
                    dist[to] = length;
                    frontier.insert({length, to});
                }
            }
        }
        replace(dist.begin(), dist.end(), far, -1);
        return dist;
    }
};
