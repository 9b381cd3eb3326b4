int* walkEveryEdge(int** graph, int graphSize, int* graphColSize, int start, int* returnSize) {
    int length = 1;
    for (int node = 0; node < graphSize; node++) length += graphColSize[node];
    int* stack = malloc(length * sizeof *stack);
    int* walk = malloc(length * sizeof *walk);
    *returnSize = length;
    int size = 0;
    stack[size++] = start;
    while (size > 0) {
        int node = stack[size - 1];
        if (graphColSize[node] > 0) stack[size++] = graph[node][--graphColSize[node]];
        else walk[--length] = stack[--size];  // Filled from the end, so it needs no reversing.
    }
    free(stack);
    return walk;
}
