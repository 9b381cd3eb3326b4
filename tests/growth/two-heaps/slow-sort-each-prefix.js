// O(n² log n): sorts every prefix.
function lowerMedians(nums) {
    return nums.map((_, i) => {
        const prefix = nums.slice(0, i + 1).sort((a, b) => a - b);
        return prefix[Math.floor(i / 2)];
    });
}
