var productExceptSelf = function(nums) {
    const n = nums.length;
    const before = [1];
    for (let i = 1; i < n; i++) {
        before[i] = before[i - 1] * nums[i - 1];
    }
    const after = [];
    after[n - 1] = 1;
    for (let i = n - 2; i >= 0; i--) {
        after[i] = after[i + 1] * nums[i + 1];
    }
    return before.map((product, i) => (product * after[i]) | 0);
};
