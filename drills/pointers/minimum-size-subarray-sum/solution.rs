impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut left, mut total, mut best) = (0, 0, nums.len() + 1);
        for (right, &num) in nums.iter().enumerate() {
            total += num;
            while total >= target {
                best = best.min(right + 1 - left);
                total -= nums[left];
                left += 1;
            }
        }
        if best <= nums.len() { best as i32 } else { 0 }
    }
}
