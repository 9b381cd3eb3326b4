static int solve(int** graph, int* degree, int node, int* longest) {
    if (longest[node] == -1) {
        int best = 0;
        for (int i = 0; i < degree[node]; i++) {
            int length = 1 + solve(graph, degree, graph[node][i], longest);
            if (length > best) best = length;
        }
        longest[node] = best;
    }
    return longest[node];
}

int* longestPaths(int** graph, int graphSize, int* graphColSize, int* returnSize) {
    int* longest = malloc(graphSize * sizeof *longest);
    for (int node = 0; node < graphSize; node++) longest[node] = -1;
    for (int node = 0; node < graphSize; node++) solve(graph, graphColSize, node, longest);
    *returnSize = graphSize;
    return longest;
}
