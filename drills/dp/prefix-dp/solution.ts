function cheapestTotals(cost: number[]): number[] {
    const best = [...cost];
    for (let i = 1; i < cost.length; i++) {
        best[i] += i === 1 ? best[0] : Math.min(best[i - 1], best[i - 2]);
    }
    return best;
}
