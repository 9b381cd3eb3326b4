static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int regionSize(int** grid, int gridSize, int* gridColSize, int row, int col) {
    int rows = gridSize, cols = gridColSize[0];
    int value = grid[row][col], size = 0;
    int stack[rows * cols], top = 0;
    grid[row][col] = -1;
    stack[top++] = row * cols + col;
    while (top > 0) {
        int cell = stack[--top], r = cell / cols, c = cell % cols;
        size++;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == value) {
                grid[nr][nc] = -1;
                stack[top++] = nr * cols + nc;
            }
        }
    }
    return size;
}
