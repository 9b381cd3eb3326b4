// O(1.62^n): robs or skips each house with no memo.
function rob(nums) {
    function best(i, end) {
        if (i >= end) {
            return 0;
        }
        return Math.max(nums[i] + best(i + 2, end), best(i + 1, end));
    }
    if (nums.length === 1) {
        return nums[0];
    }
    return Math.max(best(0, nums.length - 1), best(1, nums.length));
}
