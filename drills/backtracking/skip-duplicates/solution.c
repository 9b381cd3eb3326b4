static int ascending(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;
}

static void extend(int* rest, int left, int k, int* chosen, int size, int** all, int* count) {
    if (size == k) {
        all[(*count)++] = memcpy(malloc(k * sizeof *chosen), chosen, k * sizeof *chosen);
        return;
    }
    for (int i = 0; i + k - size <= left; i++) {
        if (i > 0 && rest[i] == rest[i - 1]) continue;
        chosen[size] = rest[i];
        extend(rest + i + 1, left - i - 1, k, chosen, size + 1, all, count);
    }
}

int** distinctSelections(int* nums, int numsSize, int k, int* returnSize, int** returnColumnSizes) {
    enum { MOST = 924 };  // The ways to select 6 of 12.
    qsort(nums, numsSize, sizeof *nums, ascending);
    int** all = malloc(MOST * sizeof *all);
    int chosen[k];
    *returnSize = 0;
    extend(nums, numsSize, k, chosen, 0, all, returnSize);

    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = k;
    return all;
}
