use std::collections::HashSet;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let k = k as usize;
        let mut window = HashSet::new();
        for (i, &num) in nums.iter().enumerate() {
            if !window.insert(num) {
                return true;
            }
            if i >= k {
                window.remove(&nums[i - k]);
            }
        }
        false
    }
}
