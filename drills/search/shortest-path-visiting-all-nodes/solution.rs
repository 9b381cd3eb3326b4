use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_length(graph: Vec<Vec<i32>>) -> i32 {
        let n = graph.len();
        let everyone = (1 << n) - 1;
        let mut seen = vec![vec![false; 1 << n]; n];
        let mut queue = VecDeque::new();
        for node in 0..n {
            seen[node][1 << node] = true;
            queue.push_back((node, 1 << node, 0));
        }

        while let Some((node, visited, steps)) = queue.pop_front() {
            if visited == everyone {
                return steps;
            }
            for &next in &graph[node] {
                let next = next as usize;
                let mask: usize = visited | (1 << next);
                if !seen[next][mask] {
                    seen[next][mask] = true;
                    queue.push_back((next, mask, steps + 1));
                }
            }
        }
        -1
    }
}
