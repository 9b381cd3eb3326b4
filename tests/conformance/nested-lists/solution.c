int** reverseRows(int** rows, int rowsSize, int* rowsColSize, int* returnSize,
                  int** returnColumnSizes) {
    *returnSize = rowsSize;
    if (rowsSize == 0) return NULL;
    for (int r = 0; r < rowsSize; r++) {
        for (int low = 0, high = rowsColSize[r] - 1; low < high; low++, high--) {
            int held = rows[r][low];
            rows[r][low] = rows[r][high];
            rows[r][high] = held;
        }
    }
    *returnColumnSizes = rowsColSize;
    return rows;
}
