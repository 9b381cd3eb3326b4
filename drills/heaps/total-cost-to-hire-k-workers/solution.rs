use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let candidates = candidates as usize;
        let mut waiting = costs.into_iter().map(Reverse);
        let (mut front, mut back) = (BinaryHeap::new(), BinaryHeap::new());
        let mut total = 0;
        for _ in 0..k {
            front.extend(waiting.by_ref().take(candidates - front.len()));
            back.extend(waiting.by_ref().rev().take(candidates - back.len()));
            // A cheaper top is greater under `Reverse`, and any top is greater than `None`.
            let hired = if front.peek() >= back.peek() {
                front.pop()
            } else {
                back.pop()
            };
            total += i64::from(hired.unwrap().0);
        }
        total
    }
}
