static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

void accumulateDistances(int** grid, int gridSize, int* gridColSize, int** sources,
                         int sourcesSize, int* sourcesColSize, int** total, int totalSize,
                         int* totalColSize, int** reached, int reachedSize, int* reachedColSize) {
    int rows = gridSize, cols = gridColSize[0];
    for (int i = 0; i < sourcesSize; i++) {
        int steps[rows][cols], queue[rows * cols], head = 0, tail = 0;
        memset(steps, -1, sizeof steps);
        steps[sources[i][0]][sources[i][1]] = 0;
        queue[tail++] = sources[i][0] * cols + sources[i][1];
        for (; head < tail; head++) {
            int r = queue[head] / cols, c = queue[head] % cols;
            total[r][c] += steps[r][c];
            reached[r][c]++;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                    steps[nr][nc] = steps[r][c] + 1;
                    queue[tail++] = nr * cols + nc;
                }
            }
        }
    }
}
