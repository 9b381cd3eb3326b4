void addInto(int amount, int** grid, int gridSize, int* gridColSize) {
    for (int r = 0; r < gridSize; r++)
        for (int c = 0; c < gridColSize[r]; c++) grid[r][c] += amount;
}
