var leastJoinCost = function(piles) {
    const n = piles.length;
    const before = [0];
    for (let i = 0; i < n; i++) before.push(before[i] + piles[i]);
    const cost = Array.from({ length: n }, () => new Array(n).fill(0));
    for (let length = 2; length <= n; length++) {
        for (let left = 0; left + length <= n; left++) {
            const right = left + length - 1;
            let best = Infinity;
            for (let cut = left; cut < right; cut++) {
                best = Math.min(best, cost[left][cut] + cost[cut + 1][right]);
            }
            cost[left][right] = best + before[right + 1] - before[left];
        }
    }
    return cost[0][n - 1];
};
