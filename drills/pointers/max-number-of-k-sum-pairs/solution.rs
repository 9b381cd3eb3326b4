use std::collections::HashMap;

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let mut waiting: HashMap<i32, i32> = HashMap::new();
        let mut pairs = 0;
        for num in nums {
            match waiting.get_mut(&(k - num)) {
                Some(count) if *count > 0 => {
                    *count -= 1;
                    pairs += 1;
                }
                _ => *waiting.entry(num).or_insert(0) += 1,
            }
        }
        pairs
    }
}
