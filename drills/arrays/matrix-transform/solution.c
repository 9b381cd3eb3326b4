void transposeInPlace(int** matrix, int matrixSize, int* matrixColSize) {
    for (int r = 0; r < matrixSize; r++) {
        for (int c = 0; c < r; c++) {
            int held = matrix[r][c];
            matrix[r][c] = matrix[c][r];
            matrix[c][r] = held;
        }
    }
}
