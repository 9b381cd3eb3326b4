typedef struct {
    int x, moves;
} Entry;

int fewestMoves(int start, int target, int modulus, int* forbidden, int forbiddenSize) {
    bool seen[modulus];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < forbiddenSize; i++) seen[forbidden[i]] = true;
    if (seen[start]) return -1;
    seen[start] = true;
    Entry queue[modulus];
    int head = 0, tail = 0;
    queue[tail++] = (Entry){start, 0};
    while (head < tail) {
        Entry at = queue[head++];
        if (at.x == target) return at.moves;
        int next[] = {2 * at.x % modulus, (3 * at.x + 1) % modulus};
        for (int i = 0; i < 2; i++) {
            if (seen[next[i]]) continue;
            seen[next[i]] = true;
            queue[tail++] = (Entry){next[i], at.moves + 1};
        }
    }
    return -1;
}
