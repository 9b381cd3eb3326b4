function oddOneOut(nums: number[]): number {
    return nums.reduce((odd, num) => odd ^ num, 0);
}
