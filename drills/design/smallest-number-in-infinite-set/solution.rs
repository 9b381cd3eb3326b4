use std::collections::BTreeSet;

struct SmallestInfiniteSet {
    next_new: i32,
    added_back: BTreeSet<i32>,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        Self {
            next_new: 1,
            added_back: BTreeSet::new(),
        }
    }

    fn pop_smallest(&mut self) -> i32 {
        if let Some(num) = self.added_back.pop_first() {
            return num;
        }
        self.next_new += 1;
        self.next_new - 1
    }

    fn add_back(&mut self, num: i32) {
        if num < self.next_new {
            self.added_back.insert(num);
        }
    }
}
