static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int** stepsToNearest(int** grid, int gridSize, int* gridColSize, int** sources, int sourcesSize,
                     int* sourcesColSize, int* returnSize, int** returnColumnSizes) {
    int rows = gridSize, cols = gridColSize[0];
    int** steps = malloc(rows * sizeof *steps);
    *returnSize = rows;
    *returnColumnSizes = malloc(rows * sizeof(int));
    for (int r = 0; r < rows; r++) {
        steps[r] = malloc(cols * sizeof(int));
        memset(steps[r], -1, cols * sizeof(int));
        (*returnColumnSizes)[r] = cols;
    }

    int queue[rows * cols], head = 0, tail = 0;
    for (int i = 0; i < sourcesSize; i++) {
        steps[sources[i][0]][sources[i][1]] = 0;
        queue[tail++] = sources[i][0] * cols + sources[i][1];
    }
    for (; head < tail; head++) {
        int r = queue[head] / cols, c = queue[head] % cols;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                steps[nr][nc] = steps[r][c] + 1;
                queue[tail++] = nr * cols + nc;
            }
        }
    }
    return steps;
}
