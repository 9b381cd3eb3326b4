enum { SIDE = 30, MASKS = 1 << 6 };

typedef struct {
    int r, c, held, moves;
} State;

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int shortestPathAllKeys(char** grid, int gridSize) {
    static State queue[SIDE * SIDE * MASKS];
    bool seen[SIDE][SIDE][MASKS] = {0};
    int rows = gridSize, cols = strlen(grid[0]);
    int head = 0, tail = 0, allKeys = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (islower(grid[r][c])) allKeys |= 1 << (grid[r][c] - 'a');
            if (grid[r][c] == '@') {
                seen[r][c][0] = true;
                queue[tail++] = (State){r, c, 0, 0};
            }
        }
    }

    while (head < tail) {
        State at = queue[head++];
        if (at.held == allKeys) return at.moves;
        for (int i = 0; i < 4; i++) {
            int r = at.r + STEPS[i][0], c = at.c + STEPS[i][1], keys = at.held;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            char cell = grid[r][c];
            if (cell == '#') continue;
            if (isupper(cell) && !(keys & (1 << (cell - 'A')))) continue;
            if (islower(cell)) keys |= 1 << (cell - 'a');
            if (!seen[r][c][keys]) {
                seen[r][c][keys] = true;
                queue[tail++] = (State){r, c, keys, at.moves + 1};
            }
        }
    }
    return -1;
}
