var longestConsecutive = function(nums) {
    const left = new Set(nums);
    let best = 0;
    for (const num of nums) {
        if (!left.delete(num)) {
            continue;
        }
        let low = num;
        let high = num;
        while (left.delete(low - 1)) {
            low--;
        }
        while (left.delete(high + 1)) {
            high++;
        }
        best = Math.max(best, high - low + 1);
    }
    return best;
};
