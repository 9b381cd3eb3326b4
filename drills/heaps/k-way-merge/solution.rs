use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_merged(rows: Vec<Vec<i32>>, m: i32) -> Vec<i32> {
        let mut heap = BinaryHeap::new();
        for (row, values) in rows.iter().enumerate() {
            if let Some(&first) = values.first() {
                heap.push(Reverse((first, row, 0)));
            }
        }
        let mut merged = Vec::new();
        while let Some(Reverse((value, row, index))) = heap.pop() {
            merged.push(value);
            if merged.len() == m as usize {
                break;
            }
            if let Some(&next) = rows[row].get(index + 1) {
                heap.push(Reverse((next, row, index + 1)));
            }
        }
        merged
    }
}
