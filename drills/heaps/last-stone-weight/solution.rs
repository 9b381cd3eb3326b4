use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut heap = BinaryHeap::from(stones);
        while let Some(first) = heap.pop() {
            let Some(second) = heap.pop() else {
                return first;
            };
            if first != second {
                heap.push(first - second);
            }
        }
        0
    }
}
