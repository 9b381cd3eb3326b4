var findMin = function(nums) {
    // At most one half is out of order, so only one call goes deeper.
    const least = (lo, hi) => {
        if (nums[lo] <= nums[hi]) {
            return nums[lo];
        }
        const mid = Math.floor((lo + hi) / 2);
        return Math.min(least(lo, mid), least(mid + 1, hi));
    };
    return least(0, nums.length - 1);
};
