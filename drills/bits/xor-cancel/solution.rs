impl Solution {
    pub fn odd_one_out(nums: Vec<i32>) -> i32 {
        nums.iter().fold(0, |odd, num| odd ^ num)
    }
}
