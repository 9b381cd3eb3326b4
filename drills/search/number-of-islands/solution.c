typedef struct {
    int r, c;
} Cell;

static const Cell STEPS[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static void sink(char** grid, int rows, int cols, Cell first, Cell* stack) {
    int size = 0;
    grid[first.r][first.c] = '0';
    stack[size++] = first;
    while (size > 0) {
        Cell at = stack[--size];
        for (int i = 0; i < 4; i++) {
            int r = at.r + STEPS[i].r, c = at.c + STEPS[i].c;
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '1') continue;
            grid[r][c] = '0';
            stack[size++] = (Cell){r, c};
        }
    }
}

int numIslands(char** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0], islands = 0;
    Cell* stack = malloc(rows * cols * sizeof *stack);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] != '1') continue;
            islands++;
            sink(grid, rows, cols, (Cell){r, c}, stack);
        }
    }
    free(stack);
    return islands;
}
