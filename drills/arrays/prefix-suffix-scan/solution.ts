function orOfOthers(nums: number[]): number[] {
    const others: number[] = [];
    let before = 0, after = 0;
    for (const num of nums) {
        others.push(before);
        before |= num;
    }
    for (let i = nums.length - 1; i >= 0; i--) {
        others[i] |= after;
        after |= nums[i];
    }
    return others;
}
