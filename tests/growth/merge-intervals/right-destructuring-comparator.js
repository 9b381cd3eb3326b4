var merge = function(intervals) {
    return intervals
        .sort(([a], [b]) => a - b)
        .reduce((merged, [start, end]) => {
            const last = merged[merged.length - 1];
            if (last && start <= last[1]) {
                last[1] = Math.max(last[1], end);
            } else {
                merged.push([start, end]);
            }
            return merged;
        }, []);
};
