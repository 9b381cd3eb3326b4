char** transposeLetters(char** grid, int gridSize, int* gridColSize, int* returnSize,
                        int** returnColumnSizes) {
    int width = *returnSize = gridColSize[0];
    char** columns = malloc(width * sizeof *columns);
    *returnColumnSizes = malloc(width * sizeof(int));
    for (int c = 0; c < width; c++) {
        columns[c] = malloc((*returnColumnSizes)[c] = gridSize);
        for (int r = 0; r < gridSize; r++) columns[c][r] = grid[r][c];
    }
    return columns;
}
