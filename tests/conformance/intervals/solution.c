struct Interval* spans(struct Interval** rows, int rowsSize, int* rowsColSize, int* returnSize) {
    struct Interval* spans = malloc(rowsSize * sizeof *spans);
    *returnSize = 0;
    for (int row = 0; row < rowsSize; row++) {
        int last = rowsColSize[row] - 1;
        if (last >= 0) spans[(*returnSize)++] = (struct Interval){rows[row][0].start, rows[row][last].end};
    }
    return spans;
}
