use std::collections::HashMap;

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut first_at = HashMap::from([(0, -1)]);
        let (mut balance, mut longest) = (0, 0);
        for (i, num) in (0..).zip(nums) {
            balance += if num == 1 { 1 } else { -1 };
            longest = longest.max(i - *first_at.entry(balance).or_insert(i));
        }
        longest
    }
}
