class Solution {
public:
    vector<int> walkEveryEdge(vector<vector<int>>& graph, int start) {
        vector<int> stack{start}, walk;
        while (!stack.empty()) {
            int node = stack.back();
            if (!graph[node].empty()) {
                stack.push_back(graph[node].back());
                graph[node].pop_back();
            } else {
                walk.push_back(node);
                stack.pop_back();
            }
        }
        reverse(walk.begin(), walk.end());
        return walk;
    }
};
