class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        const int n = points.size();
        vector<int> cost(n, INT_MAX);
        vector<bool> inside(n);
        cost[0] = 0;
        int total = 0;
        for (int added = 0; added < n; added++) {
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (!inside[i] && (nearest == -1 || cost[i] < cost[nearest])) nearest = i;
            }
            inside[nearest] = true;
            total += cost[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int i = 0; i < n; i++) {
                if (!inside[i]) cost[i] = min(cost[i], abs(points[i][0] - x) + abs(points[i][1] - y));
            }
        }
        return total;
    }
};
