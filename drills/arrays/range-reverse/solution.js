function reverseRanges(nums, ranges) {
    for (const [first, last] of ranges) {
        for (let left = first, right = last; left < right; left++, right--) {
            const held = nums[left];
            nums[left] = nums[right];
            nums[right] = held;
        }
    }
}
