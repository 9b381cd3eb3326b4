function subsetSums(nums: number[]): number[] {
    const sums: number[] = [];
    for (let mask = 0; mask < 1 << nums.length; mask++) {
        const picked = nums.filter((_, i) => mask & (1 << i));
        sums.push(picked.reduce((sum, num) => sum + num, 0));
    }
    return sums;
}
