int* orOfOthers(int* nums, int numsSize, int* returnSize) {
    int* others = malloc(numsSize * sizeof *others);
    for (int i = 0, before = 0; i < numsSize; i++) {
        others[i] = before;
        before |= nums[i];
    }
    for (int i = numsSize - 1, after = 0; i >= 0; i--) {
        others[i] |= after;
        after |= nums[i];
    }
    *returnSize = numsSize;
    return others;
}
