static int dist[10000], queue[10000], tail;
static int spots[26][10000];
static int count[26];

static void mark(int cell, int d) {
    if (dist[cell] >= 0) return;
    dist[cell] = d;
    queue[tail++] = cell;
}

static void enter(int cell, char ch, int d) {
    if (ch == '#' || dist[cell] >= 0) return;
    mark(cell, d);
    if (ch == '.') return;
    for (int i = 0; i < count[ch - 'A']; i++) mark(spots[ch - 'A'][i], d);
}

int minMoves(char** matrix, int matrixSize) {
    int m = matrixSize, n = strlen(matrix[0]), step[] = {0, 1, 0, -1, 0};
    memset(dist, -1, sizeof dist);
    memset(count, 0, sizeof count);
    tail = 0;
    for (int i = 0; i < m * n; i++) {
        int letter = matrix[i / n][i % n] - 'A';
        if (letter >= 0) spots[letter][count[letter]++] = i;
    }
    mark(0, 0);
    for (int head = 0; head < tail; head++) {
        int u = queue[head];
        for (int k = 0; k < 4; k++) {
            int x = u / n + step[k], y = u % n + step[k + 1];
            if (x >= 0 && y >= 0 && x < m && y < n) enter(x * n + y, matrix[x][y], dist[u] + 1);
        }
    }
    return dist[m * n - 1];
}
