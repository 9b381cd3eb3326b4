int* leastWithin(int n, int** edges, int edgesSize, int* edgesColSize, int source, int k,
                 int* returnSize) {
    const int far = 1000000000;
    int* least = malloc(n * sizeof *least);
    int* before = malloc(n * sizeof *before);
    for (int node = 0; node < n; node++) least[node] = far;
    least[source] = 0;
    for (int round = 0; round < k; round++) {
        memcpy(before, least, n * sizeof *least);
        for (int i = 0; i < edgesSize; i++) {
            int offer = before[edges[i][0]] + edges[i][2];
            if (offer < least[edges[i][1]]) least[edges[i][1]] = offer;
        }
    }
    for (int node = 0; node < n; node++) {
        if (least[node] == far) least[node] = -1;
    }
    free(before);
    *returnSize = n;
    return least;
}
