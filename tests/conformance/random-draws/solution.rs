use std::hash::{BuildHasher, RandomState};

struct Solution {
    values: Vec<i32>,
}

impl Solution {
    fn new(values: Vec<i32>) -> Self {
        Self { values }
    }

    fn pick_value(&self) -> i32 {
        self.values[RandomState::new().hash_one(0) as usize % self.values.len()]
    }
}
