use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (i, num) in (0..).zip(nums) {
            if let Some(&j) = index_of.get(&(target - num)) {
                return vec![j, i];
            }
            index_of.insert(num, i);
        }
        Vec::new()
    }
}
