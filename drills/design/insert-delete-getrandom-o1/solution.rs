use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
struct RandomizedSet {
    values: Vec<i32>,
    index: HashMap<i32, usize>,
}

impl RandomizedSet {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.index.contains_key(&val) {
            return false;
        }
        self.index.insert(val, self.values.len());
        self.values.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(&at) = self.index.get(&val) else {
            return false;
        };
        self.index.insert(self.values[self.values.len() - 1], at);
        self.values.swap_remove(at);
        self.index.remove(&val);
        true
    }

    fn get_random(&self) -> i32 {
        // A new hasher has new random keys. With the `rand` crate, use `gen_range`.
        let random = RandomState::new().hash_one(0) as usize;
        self.values[random % self.values.len()]
    }
}
