impl Solution {
    pub fn max_window_sum(nums: Vec<i32>, k: i32) -> i32 {
        let k = k as usize;
        let mut sum: i32 = nums[..k].iter().sum();
        let mut best = sum;
        for i in k..nums.len() {
            sum += nums[i] - nums[i - k];
            best = best.max(sum);
        }
        best
    }
}
