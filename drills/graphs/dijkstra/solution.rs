use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn least_distances(graph: Vec<Vec<i32>>, weights: Vec<Vec<i32>>, source: i32) -> Vec<i32> {
        let mut least = vec![-1; graph.len()];
        let mut heap = BinaryHeap::from([Reverse((0, source as usize))]);
        while let Some(Reverse((distance, node))) = heap.pop() {
            if least[node] != -1 {
                continue;
            }
            least[node] = distance;
            for (&next, &weight) in graph[node].iter().zip(&weights[node]) {
                if least[next as usize] == -1 {
                    heap.push(Reverse((distance + weight, next as usize)));
                }
            }
        }
        least
    }
}
