int largestNeighbour(int n, int** edges, int edgesSize, int* edgesColSize, int node) {
    // An array cannot grow, so first count each node's neighbours.
    int count[n], *neighbours[n];
    memset(count, 0, sizeof count);
    for (int e = 0; e < edgesSize; e++) {
        count[edges[e][0]]++;
        count[edges[e][1]]++;
    }
    for (int i = 0; i < n; i++) {  // an empty list for each node
        neighbours[i] = malloc(count[i] * sizeof(int));
        count[i] = 0;
    }
    for (int e = 0; e < edgesSize; e++) {
        int a = edges[e][0], b = edges[e][1];
        neighbours[a][count[a]++] = b;  // add the edge from a to b
        neighbours[b][count[b]++] = a;  // and back, as it is undirected
    }
    int largest = -1;
    for (int i = 0; i < count[node]; i++) {  // visit one node's neighbours
        if (neighbours[node][i] > largest) largest = neighbours[node][i];
    }
    for (int i = 0; i < n; i++) free(neighbours[i]);
    return largest;
}
