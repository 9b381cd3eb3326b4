var cheapestTotals = function(cost) {
    const memo = new Map([[0, cost[0]]]);
    const cheapest = (i) => {
        if (i < 0) {
            return Infinity;
        }
        if (!memo.has(i)) {
            memo.set(i, cost[i] + Math.min(cheapest(i - 1), cheapest(i - 2)));
        }
        return memo.get(i);
    };
    return cost.map((_, i) => cheapest(i));
};
