function packWithout(nums: number[], unwanted: number): number {
    let write = 0;
    for (const value of nums) {
        if (value !== unwanted) nums[write++] = value;
    }
    return write;
}
