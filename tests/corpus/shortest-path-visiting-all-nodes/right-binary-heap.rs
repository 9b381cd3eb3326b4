use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

impl Solution {
    pub fn shortest_path_length(graph: Vec<Vec<i32>>) -> i32 {
        let n = graph.len();
        let mut heap: BinaryHeap<_> = (0..n).map(|i| Reverse((0, i, 1usize << i))).collect();
        let mut seen = BTreeSet::new();
        while let Some(Reverse((steps, node, mask))) = heap.pop() {
            if mask == (1 << n) - 1 {
                return steps;
            }
            for next in graph[node].iter().map(|&v| v as usize) {
                let visited = mask | (1 << next);
                if seen.insert((next, visited)) {
                    heap.push(Reverse((steps + 1, next, visited)));
                }
            }
        }
        -1
    }
}
