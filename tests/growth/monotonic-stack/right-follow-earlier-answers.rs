pub struct Solution;

impl Solution {
    pub fn previous_smaller(nums: Vec<i32>) -> Vec<i32> {
        let mut answer: Vec<i32> = Vec::new();
        for (i, &num) in nums.iter().enumerate() {
            let mut j = i as i32 - 1;
            while j >= 0 && nums[j as usize] >= num {
                j = answer[j as usize];
            }
            answer.push(j);
        }
        answer
    }
}
