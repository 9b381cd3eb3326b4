static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int cheapestCrossing(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0];
    int best[rows][cols];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) best[r][c] = INT_MAX;
    best[0][0] = 0;
    // The deque starts in the middle, with room for every cell on either side.
    int deque[2 * rows * cols], head = rows * cols, tail = head;
    deque[tail++] = 0;
    while (head < tail) {
        int cell = deque[head++], r = cell / cols, c = cell % cols;
        if (r == rows - 1 && c == cols - 1) break;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int cost = best[r][c] + grid[nr][nc];
            if (cost >= best[nr][nc]) continue;
            best[nr][nc] = cost;
            if (grid[nr][nc] == 0) deque[--head] = nr * cols + nc;
            else deque[tail++] = nr * cols + nc;
        }
    }
    return best[rows - 1][cols - 1];
}
