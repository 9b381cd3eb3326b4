use std::collections::BinaryHeap;

impl Solution {
    pub fn find_maximized_capital(k: i32, mut w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut projects: Vec<_> = capital.into_iter().zip(profits).collect();
        projects.sort_unstable();
        let mut projects = projects.into_iter().peekable();
        let mut heap = BinaryHeap::new();
        for _ in 0..k {
            while let Some((_, profit)) = projects.next_if(|&(needed, _)| needed <= w) {
                heap.push(profit);
            }
            let Some(profit) = heap.pop() else { break };
            w += profit;
        }
        w
    }
}
