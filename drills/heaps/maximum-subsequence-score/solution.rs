use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let mut pairs: Vec<_> = nums2.into_iter().zip(nums1).collect();
        pairs.sort_unstable();

        let mut heap = BinaryHeap::new();
        let (mut total, mut best) = (0, 0);
        for (least, value) in pairs.into_iter().rev() {
            heap.push(Reverse(value));
            total += i64::from(value);
            if heap.len() > k as usize {
                total -= i64::from(heap.pop().unwrap().0);
            }
            if heap.len() == k as usize {
                best = best.max(total * i64::from(least));
            }
        }
        best
    }
}
