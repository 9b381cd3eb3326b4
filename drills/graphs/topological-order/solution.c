int* topologicalOrder(int** graph, int graphSize, int* graphColSize, int* returnSize) {
    int* waiting = calloc(graphSize, sizeof *waiting);
    for (int node = 0; node < graphSize; node++) {
        for (int i = 0; i < graphColSize[node]; i++) waiting[graph[node][i]]++;
    }
    int* order = malloc(graphSize * sizeof *order);
    int size = 0;
    for (int node = 0; node < graphSize; node++) {
        if (waiting[node] == 0) order[size++] = node;
    }
    // The order is its own queue.
    for (int head = 0; head < size; head++) {
        int node = order[head];
        for (int i = 0; i < graphColSize[node]; i++) {
            int next = graph[node][i];
            if (--waiting[next] == 0) order[size++] = next;
        }
    }
    free(waiting);
    *returnSize = size;
    return order;
}
