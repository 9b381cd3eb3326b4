var maxProduct = function(nums) {
    const first = { high: nums[0], low: nums[0], best: nums[0] };
    const last = nums.slice(1).reduce(({ high, low, best }, num) => {
        const options = [num, high * num, low * num];
        const top = Math.max(...options);
        return { high: top, low: Math.min(...options), best: Math.max(best, top) };
    }, first);
    return last.best | 0;
};
