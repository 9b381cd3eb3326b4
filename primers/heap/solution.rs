use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn count_joins(ropes: Vec<i32>, least: i32) -> i32 {
        let mut heap = BinaryHeap::new(); // a max-heap
        for rope in ropes {
            heap.push(Reverse(rope)); // push: Reverse puts the smallest on top
        }
        let mut joins = 0;
        // Peek and pop give an Option, and .0 is the number in a Reverse.
        while heap.len() > 1 && heap.peek().unwrap().0 < least {
            let joined = heap.pop().unwrap().0 + heap.pop().unwrap().0;
            heap.push(Reverse(joined));
            joins += 1;
        }
        joins
    }
}
