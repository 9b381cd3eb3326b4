var maxArea = function(height) {
    const order = [...height.keys()].sort((a, b) => height[b] - height[a]);
    let left = order[0];
    let right = order[0];
    let best = 0;
    for (const i of order) {
        left = Math.min(left, i);
        right = Math.max(right, i);
        best = Math.max(best, height[i] * Math.max(i - left, right - i));
    }
    return best;
};
