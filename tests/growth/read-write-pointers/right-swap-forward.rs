pub struct Solution;

impl Solution {
    pub fn pack_without(nums: &mut Vec<i32>, unwanted: i32) -> i32 {
        let mut write = 0;
        for read in 0..nums.len() {
            if nums[read] != unwanted {
                nums.swap(write, read);
                write += 1;
            }
        }
        write as i32
    }
}
