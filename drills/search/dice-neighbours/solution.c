static int jumpFrom(int** board, int n, int landed) {
    int level = (landed - 1) / n, along = (landed - 1) % n;
    return board[n - 1 - level][level % 2 == 0 ? along : n - 1 - along];
}

int* diceNeighbours(int** board, int boardSize, int* boardColSize, int square, int* returnSize) {
    int n = boardSize;
    int* ends = malloc(6 * sizeof *ends);
    *returnSize = 0;
    for (int landed = square + 1; landed <= square + 6 && landed <= n * n; landed++) {
        int jump = jumpFrom(board, n, landed);
        ends[(*returnSize)++] = jump == -1 ? landed : jump;
    }
    return ends;
}
