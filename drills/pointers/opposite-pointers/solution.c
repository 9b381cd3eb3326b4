int countPairsBelow(int* nums, int numsSize, int bound) {
    int left = 0, right = numsSize - 1, count = 0;
    while (left < right) {
        if (nums[left] + nums[right] < bound) {
            count += right - left;
            left++;
        } else {
            right--;
        }
    }
    return count;
}
