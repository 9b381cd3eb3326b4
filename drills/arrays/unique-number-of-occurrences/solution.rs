use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = HashMap::new();
        for value in arr {
            *counts.entry(value).or_insert(0) += 1;
        }
        let different: HashSet<i32> = counts.values().copied().collect();
        different.len() == counts.len()
    }
}
