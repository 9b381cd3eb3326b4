use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in times {
            links[link[0] as usize].push((link[1], link[2]));
        }
        let mut arrival = HashMap::new();
        let mut heap = BinaryHeap::from([Reverse((0, k))]);
        while let Some(Reverse((time, node))) = heap.pop() {
            if arrival.contains_key(&node) {
                continue;
            }
            arrival.insert(node, time);
            for &(next, delay) in &links[node as usize] {
                if !arrival.contains_key(&next) {
                    heap.push(Reverse((time + delay, next)));
                }
            }
        }
        if arrival.len() < n as usize {
            return -1;
        }
        arrival.into_values().max().unwrap()
    }
}
