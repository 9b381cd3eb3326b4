int openLock(char** deadends, int deadendsSize, char* target) {
    bool dead[10000] = {false};
    int dist[10000], queue[10000], head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    for (int i = 0; i < deadendsSize; i++) dead[atoi(deadends[i])] = true;
    if (dead[0]) return -1;
    dist[0] = 0;
    queue[tail++] = 0;
    while (head < tail) {
        int code = queue[head++];
        for (int place = 1; place <= 1000; place *= 10) {
            int digit = code / place % 10;
            int turned[2] = {digit < 9 ? digit + 1 : 9, (digit + 9) % 10};
            for (int k = 0; k < 2; k++) {
                int next = code + (turned[k] - digit) * place;
                if (dead[next] || dist[next] >= 0) continue;
                dist[next] = dist[code] + 1;
                queue[tail++] = next;
            }
        }
    }
    return dist[atoi(target)];
}
