static void visit(int** graph, int* degree, int node, bool* seen, int* order, int* count) {
    seen[node] = true;
    order[(*count)++] = node;
    for (int i = 0; i < degree[node]; i++) {
        int next = graph[node][i];
        if (!seen[next]) visit(graph, degree, next, seen, order, count);
    }
}

int* depthFirstOrder(int** graph, int graphSize, int* graphColSize, int start, int* returnSize) {
    bool* seen = calloc(graphSize, sizeof *seen);
    int* order = malloc(graphSize * sizeof *order);
    *returnSize = 0;
    visit(graph, graphColSize, start, seen, order, returnSize);
    free(seen);
    return order;
}
