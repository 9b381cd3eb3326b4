static int dist[30][30][64];
static int queue[30 * 30 * 64][3];

int shortestPathAllKeys(char** grid, int gridSize) {
    int cols = strlen(grid[0]), head = 0, tail = 0, count = 0;
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    memset(dist, 0, sizeof dist);
    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; j < cols; j++) {
            if (grid[i][j] >= 'a') count++;
            if (grid[i][j] == '@') {
                queue[0][0] = i;
                queue[0][1] = j;
                queue[tail++][2] = 0;
                dist[i][j][0] = 1;
            }
        }
    }
    while (head < tail) {
        int r = queue[head][0], c = queue[head][1], mask = queue[head][2];
        head++;
        if (mask == (1 << count) - 1) return dist[r][c][mask] - 1;
        for (int k = 0; k < 4; k++) {
            int x = r + dr[k], y = c + dc[k], next = mask;
            if (x < 0 || y < 0 || x >= gridSize || y >= cols) continue;
            char ch = grid[x][y];
            if (ch == '#') continue;
            if (ch >= 'A' && ch <= 'F' && !(mask & 1 << (ch - 'A'))) continue;
            if (ch >= 'a') next &= 1 << (ch - 'a');
            if (dist[x][y][next]) continue;
            dist[x][y][next] = dist[r][c][mask] + 1;
            queue[tail][0] = x;
            queue[tail][1] = y;
            queue[tail++][2] = next;
        }
    }
    return -1;
}
