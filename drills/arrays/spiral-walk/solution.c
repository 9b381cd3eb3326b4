int* walkRing(int** matrix, int matrixSize, int* matrixColSize, int top, int bottom, int left,
              int right, int* returnSize) {
    int* ring = malloc(2 * (matrixSize + matrixColSize[0]) * sizeof *ring);
    int count = 0;
    for (int c = left; c <= right; c++) ring[count++] = matrix[top][c];
    for (int r = top + 1; r <= bottom; r++) ring[count++] = matrix[r][right];
    if (top < bottom && left < right) {
        for (int c = right - 1; c >= left; c--) ring[count++] = matrix[bottom][c];
        for (int r = bottom - 1; r > top; r--) ring[count++] = matrix[r][left];
    }
    *returnSize = count;
    return ring;
}
