enum { CODES = 10000 };

int openLock(char** deadends, int deadendsSize, char* target) {
    int goal = atoi(target);
    bool seen[CODES] = {0};
    for (int i = 0; i < deadendsSize; i++) seen[atoi(deadends[i])] = true;
    if (seen[0]) return -1;

    int queue[CODES], head = 0, tail = 0;
    seen[0] = true;
    queue[tail++] = 0;
    for (int turns = 0; head < tail; turns++) {
        for (int end = tail; head < end; head++) {
            int code = queue[head];
            if (code == goal) return turns;
            for (int place = 1; place < CODES; place *= 10) {
                int digit = code / place % 10;
                for (int turn = -1; turn <= 1; turn += 2) {
                    int next = code + ((digit + turn + 10) % 10 - digit) * place;
                    if (!seen[next]) {
                        seen[next] = true;
                        queue[tail++] = next;
                    }
                }
            }
        }
    }
    return -1;
}
