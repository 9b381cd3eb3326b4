void reverseRanges(int* nums, int numsSize, int** ranges, int rangesSize, int* rangesColSize) {
    for (int i = 0; i < rangesSize; i++) {
        for (int left = ranges[i][0], right = ranges[i][1]; left < right; left++, right--) {
            int held = nums[left];
            nums[left] = nums[right];
            nums[right] = held;
        }
    }
}
