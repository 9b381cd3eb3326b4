int* subsetSums(int* nums, int numsSize, int* returnSize) {
    *returnSize = 1 << numsSize;
    int* sums = calloc(*returnSize, sizeof *sums);
    for (int mask = 0; mask < *returnSize; mask++) {
        for (int i = 0; i < numsSize; i++) {
            if (mask & (1 << i)) sums[mask] += nums[i];
        }
    }
    return sums;
}
