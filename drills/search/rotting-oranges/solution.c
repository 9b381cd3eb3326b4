typedef struct {
    int r, c;
} Cell;

static const Cell STEPS[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0];
    Cell queue[rows * cols];
    int head = 0, tail = 0, fresh = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 1) fresh++;
            if (grid[r][c] == 2) queue[tail++] = (Cell){r, c};
        }
    }

    int minutes = 0;
    for (; fresh > 0 && head < tail; minutes++) {
        for (int end = tail; head < end; head++) {
            for (int i = 0; i < 4; i++) {
                int r = queue[head].r + STEPS[i].r, c = queue[head].c + STEPS[i].c;
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                grid[r][c] = 2;
                fresh--;
                queue[tail++] = (Cell){r, c};
            }
        }
    }
    return fresh == 0 ? minutes : -1;
}
