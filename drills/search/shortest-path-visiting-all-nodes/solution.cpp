class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        const int n = graph.size(), everyone = (1 << n) - 1;
        vector seen(n, vector<bool>(1 << n));
        queue<array<int, 3>> states;
        for (int node = 0; node < n; node++) {
            seen[node][1 << node] = true;
            states.push({node, 1 << node, 0});
        }

        while (!states.empty()) {
            auto [node, visited, steps] = states.front();
            states.pop();
            if (visited == everyone) return steps;
            for (int next : graph[node]) {
                int mask = visited | (1 << next);
                if (!seen[next][mask]) {
                    seen[next][mask] = true;
                    states.push({next, mask, steps + 1});
                }
            }
        }
        return -1;
    }
};
