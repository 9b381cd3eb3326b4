static void extend(int n, int k, bool* used, int* placed, int size, int** all, int* count) {
    if (size == k) {
        all[(*count)++] = memcpy(malloc(k * sizeof *placed), placed, k * sizeof *placed);
        return;
    }
    for (int number = 1; number <= n; number++) {
        if (used[number]) continue;
        used[number] = true;
        placed[size] = number;
        extend(n, k, used, placed, size + 1, all, count);
        used[number] = false;
    }
}

int** arrangements(int n, int k, int* returnSize, int** returnColumnSizes) {
    int total = 1;
    for (int i = 0; i < k; i++) total *= n - i;
    int** all = malloc(total * sizeof *all);
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int i = 0; i < total; i++) (*returnColumnSizes)[i] = k;

    bool* used = calloc(n + 1, sizeof *used);
    int placed[k];
    *returnSize = 0;
    extend(n, k, used, placed, 0, all, returnSize);
    free(used);
    return all;
}
