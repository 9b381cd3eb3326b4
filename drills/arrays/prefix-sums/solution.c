int* rangeSums(int* nums, int numsSize, int** ranges, int rangesSize, int* rangesColSize,
               int* returnSize) {
    int* before = calloc(numsSize + 1, sizeof *before);
    for (int i = 0; i < numsSize; i++) before[i + 1] = before[i] + nums[i];
    int* sums = malloc(rangesSize * sizeof *sums);
    for (int i = 0; i < rangesSize; i++) sums[i] = before[ranges[i][1] + 1] - before[ranges[i][0]];
    free(before);
    *returnSize = rangesSize;
    return sums;
}
