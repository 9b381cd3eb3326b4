impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut end, mut reach) = (0, 0, 0);
        for (i, &jump) in nums[..nums.len() - 1].iter().enumerate() {
            reach = reach.max(i + jump as usize);
            if i == end {
                jumps += 1;
                end = reach;
            }
        }
        jumps
    }
}
