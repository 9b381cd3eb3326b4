int* cheapestTotals(int* cost, int costSize, int* returnSize) {
    int* best = malloc(costSize * sizeof *best);
    best[0] = cost[0];
    for (int i = 1; i < costSize; i++) {
        int before = best[i - 1];
        if (i >= 2 && best[i - 2] < before) before = best[i - 2];
        best[i] = before + cost[i];
    }
    *returnSize = costSize;
    return best;
}
