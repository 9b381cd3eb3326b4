use std::collections::BTreeMap;

pub struct Solution;

impl Solution {
    pub fn covered_length(intervals: Vec<Vec<i32>>) -> i32 {
        let mut changes: BTreeMap<i32, i32> = BTreeMap::new();
        for interval in intervals {
            *changes.entry(interval[0]).or_insert(0) += 1;
            *changes.entry(interval[1]).or_insert(0) -= 1;
        }
        let (mut total, mut open, mut previous) = (0, 0, 0);
        for (time, change) in changes {
            if open > 0 {
                total += time - previous;
            }
            open += change;
            previous = time;
        }
        total
    }
}
