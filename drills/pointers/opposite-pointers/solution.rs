impl Solution {
    pub fn count_pairs_below(nums: Vec<i32>, bound: i32) -> i32 {
        let (mut left, mut right) = (0, nums.len().saturating_sub(1));
        let mut count = 0;
        while left < right {
            if nums[left] + nums[right] < bound {
                count += right - left;
                left += 1;
            } else {
                right -= 1;
            }
        }
        count as i32
    }
}
