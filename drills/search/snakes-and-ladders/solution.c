static int destination(int** board, int n, int square) {
    int height = (square - 1) / n, along = (square - 1) % n;
    int jump = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
    return jump == -1 ? square : jump;
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int last = boardSize * boardSize;
    int rolls[last + 1], queue[last], head = 0, tail = 0;
    for (int square = 1; square <= last; square++) rolls[square] = -1;
    rolls[1] = 0;
    queue[tail++] = 1;
    while (head < tail) {
        int square = queue[head++];
        for (int rolled = square + 1; rolled <= square + 6 && rolled <= last; rolled++) {
            int next = destination(board, boardSize, rolled);
            if (rolls[next] == -1) {
                rolls[next] = rolls[square] + 1;
                queue[tail++] = next;
            }
        }
    }
    return rolls[last];
}
