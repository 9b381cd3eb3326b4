use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&i| queries[i]);
        let mut sizes = vec![-1; queries.len()];
        let (mut heap, mut begun) = (BinaryHeap::new(), 0);
        for i in order {
            while begun < intervals.len() && intervals[begun][0] <= queries[i] {
                let (left, right) = (intervals[begun][0], intervals[begun][1]);
                heap.push(Reverse((right - left + 1, right)));
                begun += 1;
            }
            while let Some(&Reverse((size, right))) = heap.peek() {
                if right >= queries[i] {
                    sizes[i] = size;
                    break;
                }
                heap.pop();
            }
        }
        sizes
    }
}
