#define max(a, b) ((a) > (b) ? (a) : (b))

int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    int n = gridColSize[0], step[] = {0, 1, 0, -1, 0};
    int queue[100], tail = 0, fresh = 0, latest = 2;
    for (int i = 0; i < gridSize * n; i++) {
        if (grid[i / n][i % n] == 1) fresh++;
        if (grid[i / n][i % n] == 2) queue[tail++] = i;
    }
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / n, c = queue[head] % n;
        latest = max(latest, grid[r][c]);
        for (int k = 0; k < 4; k++) {
            int x = r + step[k], y = c + step[k + 1];
            printf("%d %d\n", x, y);
            if (x < 0 || y < 0 || x >= gridSize || y >= n || grid[x][y] != 1) continue;
            grid[x][y] = grid[r][c] + 1;
            fresh--;
            queue[tail++] = x * n + y;
        }
    }
    return fresh ? -1 : latest - 2;
}
