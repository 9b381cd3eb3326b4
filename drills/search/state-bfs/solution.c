static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

typedef struct {
    int r, c, crossed, steps;
} State;

int fewestStepsThroughWall(int** grid, int gridSize, int* gridColSize, int* start, int startSize,
                           int* goal, int goalSize) {
    int rows = gridSize, cols = gridColSize[0], head = 0, tail = 0;
    bool seen[rows][cols][2];
    memset(seen, 0, sizeof seen);
    seen[start[0]][start[1]][0] = true;
    State queue[rows * cols * 2];
    queue[tail++] = (State){start[0], start[1], 0, 0};
    while (head < tail) {
        State at = queue[head++];
        if (at.r == goal[0] && at.c == goal[1]) return at.steps;
        for (int d = 0; d < 4; d++) {
            int nr = at.r + DR[d], nc = at.c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int walls = at.crossed + grid[nr][nc];
            if (walls <= 1 && !seen[nr][nc][walls]) {
                seen[nr][nc][walls] = true;
                queue[tail++] = (State){nr, nc, walls, at.steps + 1};
            }
        }
    }
    return -1;
}
