var canFillExactly = function(sizes, target) {
    const reachable = new Array(target + 1).fill(false);
    reachable[0] = true;
    for (const size of sizes) {
        for (let total = size; total <= target; total++) {
            reachable[total] ||= reachable[total - size];
        }
    }
    return reachable[target];
};
