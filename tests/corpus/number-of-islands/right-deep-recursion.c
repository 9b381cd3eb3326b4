int rows, cols;

void dfs(char** grid, int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] != '1') return;
    int step[5] = {0, 1, 0, -1, 0};
    grid[r][c] = '0';
    for (int k = 0; k < 4; k++) dfs(grid, r + step[k], c + step[k + 1]);
}

int numIslands(char** grid, int gridSize, int* gridColSize) {
    int count = 0;
    rows = gridSize;
    cols = gridColSize[0];
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            count += grid[r][c] == '1';
            dfs(grid, r, c);
        }
    }
    return count;
}
