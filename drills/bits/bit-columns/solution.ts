function countByBit(nums: number[]): number[] {
    const counts = new Array<number>(32).fill(0);
    for (let bit = 0; bit < 32; bit++) {
        for (const num of nums) counts[bit] += (num >> bit) & 1;
    }
    return counts;
}
