long long countAssignments(int** allowed, int allowedSize, int* allowedColSize) {
    int n = allowedSize, full = (1 << n) - 1;
    long long* ways = calloc(full + 1, sizeof *ways);
    ways[0] = 1;
    for (int mask = 0; mask < full; mask++) {
        int worker = __builtin_popcount(mask);
        for (int job = 0; job < n; job++) {
            if (allowed[worker][job] && !(mask & (1 << job))) {
                ways[mask | (1 << job)] += ways[mask];
            }
        }
    }
    long long count = ways[full];
    free(ways);
    return count;
}
