int* bitOperations(int x, int i, int* returnSize) {
    int mask = 1 << i;  // only bit i is set
    int* results = malloc(4 * sizeof *results);
    results[0] = (x >> i) & 1;  // test: move bit i to bit 0, keep only that
    results[1] = x | mask;      // set
    results[2] = x & ~mask;     // clear
    results[3] = x ^ mask;      // flip
    *returnSize = 4;
    return results;
}
