use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for word in words {
            *counts.entry(word).or_default() += 1;
        }
        let mut heap = BinaryHeap::new();
        for (word, count) in counts {
            heap.push((Reverse(count), word));
            if heap.len() > k as usize {
                heap.pop();
            }
        }
        let mut best = Vec::new();
        while let Some((_, word)) = heap.pop() {
            best.push(word);
        }
        best.reverse();
        best
    }
}
