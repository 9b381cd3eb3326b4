void moveZeroes(int* nums, int numsSize) {
    int *kept = calloc(numsSize, sizeof *kept), count = 0;
    for (int at = 0; at < numsSize; at++) if (nums[at]) kept[count++] = nums[at];
    memcpy(nums, kept, numsSize * sizeof *kept);
    free(kept);
}
