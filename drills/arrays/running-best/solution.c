int* bestRunSums(int* nums, int numsSize, int* returnSize) {
    int* sums = malloc(numsSize * sizeof *sums);
    int ending = 0;
    for (int i = 0; i < numsSize; i++) {
        ending = ending > 0 ? ending + nums[i] : nums[i];
        sums[i] = ending;
    }
    *returnSize = numsSize;
    return sums;
}
