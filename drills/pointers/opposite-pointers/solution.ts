function countPairsBelow(nums: number[], bound: number): number {
    let left = 0, right = nums.length - 1, count = 0;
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
