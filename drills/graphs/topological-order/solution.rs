use std::collections::VecDeque;

impl Solution {
    pub fn topological_order(graph: Vec<Vec<i32>>) -> Vec<i32> {
        let mut waiting = vec![0; graph.len()];
        for &next in graph.iter().flatten() {
            waiting[next as usize] += 1;
        }
        let mut ready: VecDeque<usize> = (0..graph.len())
            .filter(|&node| waiting[node] == 0)
            .collect();
        let mut order = Vec::new();
        while let Some(node) = ready.pop_front() {
            order.push(node as i32);
            for &next in &graph[node] {
                waiting[next as usize] -= 1;
                if waiting[next as usize] == 0 {
                    ready.push_back(next as usize);
                }
            }
        }
        order
    }
}
