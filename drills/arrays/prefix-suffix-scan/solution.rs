impl Solution {
    pub fn or_of_others(nums: Vec<i32>) -> Vec<i32> {
        let mut others = vec![0; nums.len()];
        let (mut before, mut after) = (0, 0);
        for (i, &num) in nums.iter().enumerate() {
            others[i] = before;
            before |= num;
        }
        for (i, &num) in nums.iter().enumerate().rev() {
            others[i] |= after;
            after |= num;
        }
        others
    }
}
