var complementSeen = function (nums, target) {
    const seen = new Set();
    const found = [];
    for (const num of nums) {
        found.push(seen.has(target - num));
        seen.add(num);
    }
    return found;
};
