enum { SIDE = 100 };

typedef struct {
    int r, c;
} Cell;

static const Cell STEPS[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
    char** matrix;
    int rows, cols, tail;
    int moves[SIDE][SIDE];
    Cell queue[SIDE * SIDE];
} Search;

static void push(Search* search, int r, int c, int moves) {
    search->moves[r][c] = moves;
    search->queue[search->tail++] = (Cell){r, c};
}

// All the portals of a letter enter together, at one distance, so a plain queue stays in order
// and the grid is scanned once for each letter.
static void enter(Search* search, int row, int col, int moves) {
    char cell = search->matrix[row][col];
    if (cell == '#' || search->moves[row][col] != -1) return;
    if (cell == '.') {
        push(search, row, col, moves);
        return;
    }
    for (int r = 0; r < search->rows; r++) {
        for (int c = 0; c < search->cols; c++) {
            if (search->matrix[r][c] == cell) push(search, r, c, moves);
        }
    }
}

int minMoves(char** matrix, int matrixSize) {
    int rows = matrixSize, cols = strlen(matrix[0]);
    Search search = {.matrix = matrix, .rows = rows, .cols = cols};
    memset(search.moves, -1, sizeof search.moves);
    enter(&search, 0, 0, 0);
    for (int head = 0; head < search.tail; head++) {
        Cell at = search.queue[head];
        for (int i = 0; i < 4; i++) {
            int r = at.r + STEPS[i].r, c = at.c + STEPS[i].c;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            enter(&search, r, c, search.moves[at.r][at.c] + 1);
        }
    }
    return search.moves[rows - 1][cols - 1];
}
