int packWithout(int* nums, int numsSize, int unwanted) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++) {
        if (nums[i] != unwanted) nums[kept++] = nums[i];
    }
    return kept;
}
