var longestRunWithin = function(nums, limit) {
    const prefix = [0];
    nums.forEach((num, i) => prefix.push(prefix[i] + num));
    let best = 0;
    for (let end = 1; end < prefix.length; end++) {
        let lo = 0;
        let hi = end;
        while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (prefix[end] - prefix[mid] <= limit) {
                hi = mid;
            } else {
                lo = mid + 1;
            }
        }
        best = Math.max(best, end - lo);
    }
    return best;
};
