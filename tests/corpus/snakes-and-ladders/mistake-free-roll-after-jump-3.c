static int best[401], jump[401], last;

static void play(int at, int rolls, bool again) {
    for (int s = at + 1; s <= at + 6 && s <= last; s++) {
        int cost = again ? rolls : rolls + 1;
        if (cost >= best[s]) continue;
        best[s] = cost;
        if (jump[s] == last && cost < best[last]) best[last] = cost;
        if (jump[s] == -1) play(s, cost, false);
        else play(jump[s], cost, true);
    }
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize;
    last = n * n;
    for (int i = 0; i < last; i++) {
        int r = i / n, c = r % 2 ? n - 1 - i % n : i % n;
        jump[i + 1] = board[n - 1 - r][c];
        best[i + 1] = INT_MAX;
    }
    play(1, 0, false);
    return best[last] == INT_MAX ? -1 : best[last];
}
