use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let k = k as usize;
        let entry = |i: usize, j: usize| Reverse((nums1[i] + nums2[j], i, j));
        let mut heap: BinaryHeap<_> = (0..nums1.len().min(k)).map(|i| entry(i, 0)).collect();
        let mut pairs = Vec::new();
        while pairs.len() < k {
            let Reverse((_, i, j)) = heap.pop().unwrap();
            pairs.push(vec![nums1[i], nums2[j]]);
            if j + 1 < nums2.len() {
                heap.push(entry(i, j + 1));
            }
        }
        pairs
    }
}
