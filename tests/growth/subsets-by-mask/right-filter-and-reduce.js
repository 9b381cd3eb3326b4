var subsetSums = function(nums) {
    return Array.from({ length: 2 ** nums.length }, (_, mask) =>
        nums.filter((_, i) => (mask >> i) & 1).reduce((sum, num) => sum + num, 0)
    );
};
