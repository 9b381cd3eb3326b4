static const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int** gridNeighbours(int rows, int cols, int row, int col, int* returnSize,
                     int** returnColumnSizes) {
    int** neighbours = malloc(4 * sizeof *neighbours);
    *returnColumnSizes = malloc(4 * sizeof(int));
    int count = 0;
    for (int d = 0; d < 4; d++) {
        int r = row + DR[d], c = col + DC[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        neighbours[count] = malloc(2 * sizeof(int));
        neighbours[count][0] = r;
        neighbours[count][1] = c;
        (*returnColumnSizes)[count++] = 2;
    }
    *returnSize = count;
    return neighbours;
}
