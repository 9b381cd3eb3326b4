impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let k = k as usize;
        let mut total: i32 = nums[..k].iter().sum();
        let mut best = total;
        for i in k..nums.len() {
            total += nums[i] - nums[i - k];
            best = best.max(total);
        }
        f64::from(best) / k as f64
    }
}
