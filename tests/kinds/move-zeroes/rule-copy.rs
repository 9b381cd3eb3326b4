impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut kept: Vec<i32> = nums.iter().copied().filter(|&num| num != 0).collect();
        kept.resize(nums.len(), 0);
        *nums = kept;
    }
}
