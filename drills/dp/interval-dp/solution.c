int leastJoinCost(int* piles, int pilesSize) {
    int n = pilesSize, before[n + 1], cost[n][n];
    before[0] = 0;
    for (int i = 0; i < n; i++) {
        before[i + 1] = before[i] + piles[i];
        cost[i][i] = 0;
    }
    for (int length = 2; length <= n; length++) {
        for (int left = 0; left + length <= n; left++) {
            int right = left + length - 1, best = INT_MAX;
            for (int cut = left; cut < right; cut++) {
                int parts = cost[left][cut] + cost[cut + 1][right];
                if (parts < best) best = parts;
            }
            cost[left][right] = best + before[right + 1] - before[left];
        }
    }
    return cost[0][n - 1];
}
