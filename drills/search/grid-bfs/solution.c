static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int fewestSteps(int** grid, int gridSize, int* gridColSize, int* start, int startSize, int* goal,
                int goalSize) {
    int rows = gridSize, cols = gridColSize[0];
    int steps[rows][cols], queue[rows * cols], head = 0, tail = 0;
    memset(steps, -1, sizeof steps);
    steps[start[0]][start[1]] = 0;
    queue[tail++] = start[0] * cols + start[1];
    for (; head < tail; head++) {
        int r = queue[head] / cols, c = queue[head] % cols;
        if (r == goal[0] && c == goal[1]) return steps[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == 0 && steps[nr][nc] < 0) {
                steps[nr][nc] = steps[r][c] + 1;
                queue[tail++] = nr * cols + nc;
            }
        }
    }
    return -1;
}
