int oddOneOut(int* nums, int numsSize) {
    for (int i = 1; i < numsSize; i++) {
        nums[i] ^= nums[i - 1];
    }
    return nums[numsSize - 1];
}
