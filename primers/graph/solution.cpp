class Solution {
public:
    int largestNeighbour(int n, vector<vector<int>>& edges, int node) {
        vector<vector<int>> neighbours(n);  // an empty list for each node
        for (auto& edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours[a].push_back(b);  // add the edge from a to b
            neighbours[b].push_back(a);  // and back, as it is undirected
        }
        int largest = -1;
        for (int other : neighbours[node]) {  // visit one node's neighbours
            largest = max(largest, other);
        }
        return largest;
    }
};
