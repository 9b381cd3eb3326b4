impl Solution {
    pub fn longest_run_within(nums: Vec<i32>, limit: i32) -> i32 {
        let (mut left, mut sum, mut best) = (0, 0, 0);
        for (right, &value) in nums.iter().enumerate() {
            sum += value;
            while sum > limit {
                sum -= nums[left];
                left += 1;
            }
            best = best.max(right + 1 - left);
        }
        best as i32
    }
}
