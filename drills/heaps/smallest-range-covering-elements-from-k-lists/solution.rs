use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut heap, mut high) = (BinaryHeap::new(), i32::MIN);
        for (row, values) in nums.iter().enumerate() {
            heap.push(Reverse((values[0], row, 0_usize)));
            high = high.max(values[0]);
        }
        let mut best = vec![0, i32::MAX];
        while let Some(Reverse((low, row, index))) = heap.pop() {
            if high - low < best[1] - best[0] {
                best = vec![low, high];
            }
            let Some(&value) = nums[row].get(index + 1) else {
                break;
            };
            heap.push(Reverse((value, row, index + 1)));
            high = high.max(value);
        }
        best
    }
}
