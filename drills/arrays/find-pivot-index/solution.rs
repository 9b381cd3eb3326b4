impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let total: i32 = nums.iter().sum();
        let mut left = 0;
        for (i, num) in (0..).zip(nums) {
            if left == total - left - num {
                return i;
            }
            left += num;
        }
        -1
    }
}
