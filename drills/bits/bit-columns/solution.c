int* countByBit(int* nums, int numsSize, int* returnSize) {
    int* counts = calloc(32, sizeof *counts);
    for (int bit = 0; bit < 32; bit++) {
        for (int i = 0; i < numsSize; i++) counts[bit] += (nums[i] >> bit) & 1;
    }
    *returnSize = 32;
    return counts;
}
