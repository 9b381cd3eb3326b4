function firstTrue(lo, hi, test) {
    if (lo >= hi) {
        return lo;
    }
    const mid = Math.floor((lo + hi) / 2);
    return test(mid) ? firstTrue(lo, mid, test) : firstTrue(mid + 1, hi, test);
}

var lowerBound = function(nums, target) {
    return firstTrue(0, nums.length, (i) => nums[i] >= target);
};
