static int find(int* parent, int node) {
    while (parent[node] != node) {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    return node;
}

static int byWeight(const void* a, const void* b) {
    return (*(int* const*)a)[2] - (*(int* const*)b)[2];
}

int leastTotalWeight(int n, int** edges, int edgesSize, int* edgesColSize) {
    int* parent = malloc(n * sizeof *parent);
    for (int node = 0; node < n; node++) parent[node] = node;
    if (edgesSize > 0) qsort(edges, edgesSize, sizeof *edges, byWeight);
    int total = 0, groups = n;
    for (int i = 0; i < edgesSize; i++) {
        int a = find(parent, edges[i][0]), b = find(parent, edges[i][1]);
        if (a == b) continue;
        parent[a] = b;
        total += edges[i][2];
        groups--;
    }
    free(parent);
    return groups == 1 ? total : -1;
}
