use std::hash::{BuildHasher, RandomState};

struct Solution {
    totals: Vec<i32>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let mut totals = w;
        for i in 1..totals.len() {
            totals[i] += totals[i - 1];
        }
        Self { totals }
    }

    fn pick_index(&self) -> i32 {
        // A new hasher has new random keys. With the `rand` crate, use `gen_range`.
        let random = RandomState::new().hash_one(0);
        let ticket = (random % self.totals[self.totals.len() - 1] as u64) as i32;
        self.totals.partition_point(|&total| total <= ticket) as i32
    }
}
