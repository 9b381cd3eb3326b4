function lowerBound(nums: number[], target: number): number {
    let low = 0, high = nums.length;
    while (low < high) {
        const mid = Math.floor((low + high) / 2);
        if (nums[mid] < target) {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    return low;
}
