class Solution {
public:
    int leastJoinCost(vector<int>& piles) {
        int n = piles.size();
        vector<int> before(n + 1);
        for (int i = 0; i < n; i++) before[i + 1] = before[i] + piles[i];
        vector<vector<int>> cost(n, vector<int>(n));
        for (int length = 2; length <= n; length++) {
            for (int left = 0; left + length <= n; left++) {
                int right = left + length - 1, best = INT_MAX;
                for (int cut = left; cut < right; cut++) {
                    best = min(best, cost[left][cut] + cost[cut + 1][right]);
                }
                cost[left][right] = best + before[right + 1] - before[left];
            }
        }
        return cost[0][n - 1];
    }
};
