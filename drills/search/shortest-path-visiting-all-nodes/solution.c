enum { NODES = 12, MASKS = 1 << NODES };

typedef struct {
    int node, visited, steps;
} State;

int shortestPathLength(int** graph, int graphSize, int* graphColSize) {
    static State queue[NODES * MASKS];
    bool seen[NODES][MASKS] = {0};
    int everyone = (1 << graphSize) - 1, head = 0, tail = 0;
    for (int node = 0; node < graphSize; node++) {
        seen[node][1 << node] = true;
        queue[tail++] = (State){node, 1 << node, 0};
    }

    while (head < tail) {
        State at = queue[head++];
        if (at.visited == everyone) return at.steps;
        for (int i = 0; i < graphColSize[at.node]; i++) {
            int next = graph[at.node][i], mask = at.visited | (1 << next);
            if (!seen[next][mask]) {
                seen[next][mask] = true;
                queue[tail++] = (State){next, mask, at.steps + 1};
            }
        }
    }
    return -1;
}
