class Solution {
public:
    vector<int> leastWithin(int n, vector<vector<int>>& edges, int source, int k) {
        const int far = 1e9;
        vector<int> least(n, far);
        least[source] = 0;
        for (int round = 0; round < k; round++) {
            vector<int> before = least;
            for (auto& edge : edges) least[edge[1]] = min(least[edge[1]], before[edge[0]] + edge[2]);
        }
        replace(least.begin(), least.end(), far, -1);
        return least;
    }
};
