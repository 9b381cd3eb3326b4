class Solution {
public:
    int minReorder(int n, vector<vector<int>>& connections) {
        vector<vector<pair<int, int>>> graph(n);
        for (const auto& road : connections) {
            // The search moves away from city 0, so going with a road means it points the wrong way.
            graph[road[0]].emplace_back(road[1], 1);
            graph[road[1]].emplace_back(road[0], 0);
        }

        int count = 0;
        vector<pair<int, int>> pending{{0, -1}};
        while (!pending.empty()) {
            auto [city, parent] = pending.back();
            pending.pop_back();
            for (auto [other, cost] : graph[city]) {
                if (other == parent) continue;
                count += cost;
                pending.emplace_back(other, city);
            }
        }
        return count;
    }
};
