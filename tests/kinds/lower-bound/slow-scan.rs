impl Solution {
    pub fn lower_bound(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().take_while(|&&num| num < target).count() as i32
    }
}
