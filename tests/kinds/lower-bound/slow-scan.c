int lowerBound(int* nums, int numsSize, int target) {
    int at = 0;
    while (at < numsSize && nums[at] < target) at++;
    return at;
}
