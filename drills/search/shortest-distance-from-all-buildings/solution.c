enum { SIDE = 50 };

typedef struct {
    int r, c, steps;
} Visit;

typedef struct {
    int total, reached;
} Site;

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static void spread(int** grid, int rows, int cols, Visit building, Site sites[SIDE][SIDE]) {
    bool seen[SIDE][SIDE] = {0};
    Visit queue[SIDE * SIDE];
    int head = 0, tail = 0;
    queue[tail++] = building;
    while (head < tail) {
        Visit at = queue[head++];
        for (int i = 0; i < 4; i++) {
            int r = at.r + STEPS[i][0], c = at.c + STEPS[i][1];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] != 0 || seen[r][c]) continue;
            seen[r][c] = true;
            sites[r][c].total += at.steps + 1;
            sites[r][c].reached++;
            queue[tail++] = (Visit){r, c, at.steps + 1};
        }
    }
}

int shortestDistance(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0], buildings = 0;
    Site sites[SIDE][SIDE] = {0};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] != 1) continue;
            buildings++;
            spread(grid, rows, cols, (Visit){r, c, 0}, sites);
        }
    }

    int best = INT_MAX;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            Site site = sites[r][c];
            if (site.reached == buildings && site.total < best) best = site.total;
        }
    }
    return best == INT_MAX ? -1 : best;
}
