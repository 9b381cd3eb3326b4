use std::collections::HashSet;

impl Solution {
    pub fn complement_seen(nums: Vec<i32>, target: i32) -> Vec<bool> {
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        for num in nums {
            found.push(seen.contains(&(target - num)));
            seen.insert(num);
        }
        found
    }
}
