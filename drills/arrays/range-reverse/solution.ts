function reverseRanges(nums: number[], ranges: number[][]): void {
    for (const [first, last] of ranges) {
        for (let left = first, right = last; left < right; left++, right--) {
            const held = nums[left];
            nums[left] = nums[right];
            nums[right] = held;
        }
    }
}
