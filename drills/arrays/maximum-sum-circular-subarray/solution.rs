impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let (mut best, mut worst, mut total) = (nums[0], nums[0], 0);
        let (mut high, mut low) = (0, 0); // The greatest and least sums that end at the current value.
        for num in nums {
            high = high.max(0) + num;
            low = low.min(0) + num;
            best = best.max(high);
            worst = worst.min(low);
            total += num;
        }
        if best < 0 {
            best
        } else {
            best.max(total - worst)
        }
    }
}
