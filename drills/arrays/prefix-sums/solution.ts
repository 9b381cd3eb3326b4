function rangeSums(nums: number[], ranges: number[][]): number[] {
    const before = [0];
    for (const num of nums) before.push(before.at(-1)! + num);
    return ranges.map(([first, last]) => before[last + 1] - before[first]);
}
