void rotate(int** matrix, int matrixSize, int* matrixColSize) {
    (void)matrixColSize;
    int last = matrixSize - 1;
    for (int r = 0; r < matrixSize / 2; r++) {
        for (int c = r; c < last - r; c++) {
            int saved = matrix[r][c];
            matrix[r][c] = matrix[last - c][r];
            matrix[last - c][r] = matrix[last - r][last - c];
            matrix[last - r][last - c] = matrix[c][last - r];
            matrix[c][last - r] = saved;
        }
    }
}
