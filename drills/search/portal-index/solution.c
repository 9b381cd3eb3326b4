int** indexPortals(char** grid, int gridSize, int* returnSize, int** returnColumnSizes) {
    int rows = gridSize, cols = strlen(grid[0]);
    int** portals = malloc(26 * sizeof *portals);
    int* counts = calloc(26, sizeof *counts);
    for (int i = 0; i < 26; i++) portals[i] = malloc(rows * cols * sizeof(int));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (!isupper(grid[r][c])) continue;
            int letter = grid[r][c] - 'A';
            portals[letter][counts[letter]++] = r * cols + c;
        }
    }
    *returnSize = 26;
    *returnColumnSizes = counts;
    return portals;
}
