var hasSubsetSum = function(nums, target) {
    const reachable = new Array(target + 1).fill(false);
    reachable[0] = true;
    for (const num of nums) {
        for (let sum = target; sum >= num; sum--) {
            reachable[sum] ||= reachable[sum - num];
        }
    }
    return reachable[target];
};
