class Solution {
public:
    vector<int> longestPaths(vector<vector<int>>& graph) {
        int n = graph.size();
        vector<int> longest(n, -1);
        for (int node = 0; node < n; node++) solve(graph, node, longest);
        return longest;
    }

private:
    int solve(vector<vector<int>>& graph, int node, vector<int>& longest) {
        if (longest[node] == -1) {
            int best = 0;
            for (int next : graph[node]) best = max(best, 1 + solve(graph, next, longest));
            longest[node] = best;
        }
        return longest[node];
    }
};
