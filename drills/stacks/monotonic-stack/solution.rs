impl Solution {
    pub fn previous_smaller(nums: Vec<i32>) -> Vec<i32> {
        let mut nearest = Vec::with_capacity(nums.len());
        let mut stack: Vec<usize> = Vec::new();
        for (i, &value) in nums.iter().enumerate() {
            while stack.last().is_some_and(|&top| nums[top] >= value) {
                stack.pop();
            }
            nearest.push(stack.last().map_or(-1, |&j| j as i32));
            stack.push(i);
        }
        nearest
    }
}
