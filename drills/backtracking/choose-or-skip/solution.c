static void decide(int next, int n, int k, int* chosen, int size, int** all, int* count) {
    if (size == k) {
        all[(*count)++] = memcpy(malloc(k * sizeof *chosen), chosen, k * sizeof *chosen);
    } else if (n - next + 1 >= k - size) {
        chosen[size] = next;
        decide(next + 1, n, k, chosen, size + 1, all, count);
        decide(next + 1, n, k, chosen, size, all, count);
    }
}

int** ascendingSelections(int n, int k, int* returnSize, int** returnColumnSizes) {
    int total = 1;
    for (int i = 1; i <= k; i++) total = total * (n - i + 1) / i;
    int** all = malloc(total * sizeof *all);
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int i = 0; i < total; i++) (*returnColumnSizes)[i] = k;

    int chosen[k];
    *returnSize = 0;
    decide(1, n, k, chosen, 0, all, returnSize);
    return all;
}
