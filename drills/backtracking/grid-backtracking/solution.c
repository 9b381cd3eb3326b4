static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int countWalks(int** grid, int gridSize, int* gridColSize, int row, int col, int k) {
    if (row < 0 || row >= gridSize || col < 0 || col >= gridColSize[row]) return 0;
    if (grid[row][col] == 1) return 0;
    if (k == 0) return 1;
    grid[row][col] = 1;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int r = row + STEPS[i][0], c = col + STEPS[i][1];
        count += countWalks(grid, gridSize, gridColSize, r, c, k - 1);
    }
    grid[row][col] = 0;
    return count;
}
