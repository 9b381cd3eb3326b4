int* nextRowTotals(int* above, int aboveSize, int* cost, int costSize, int* returnSize) {
    int* row = malloc(costSize * sizeof *row);
    row[0] = cost[0] + above[0];
    for (int c = 1; c < costSize; c++) {
        row[c] = cost[c] + (above[c] < row[c - 1] ? above[c] : row[c - 1]);
    }
    *returnSize = costSize;
    return row;
}
