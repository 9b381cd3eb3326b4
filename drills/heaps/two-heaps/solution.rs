use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn lower_medians(nums: Vec<i32>) -> Vec<i32> {
        let mut lower = BinaryHeap::new();
        let mut upper = BinaryHeap::new();
        let mut medians = Vec::new();
        for num in nums {
            lower.push(num);
            upper.extend(lower.pop().map(Reverse));
            if upper.len() > lower.len() {
                lower.extend(upper.pop().map(|Reverse(least)| least));
            }
            medians.extend(lower.peek());
        }
        medians
    }
}
