impl Solution {
    pub fn longest_paths(graph: Vec<Vec<i32>>) -> Vec<i32> {
        let mut longest = vec![-1; graph.len()];
        for node in 0..graph.len() {
            Self::solve(&graph, node, &mut longest);
        }
        longest
    }

    fn solve(graph: &[Vec<i32>], node: usize, longest: &mut [i32]) -> i32 {
        if longest[node] == -1 {
            let mut best = 0;
            for &next in &graph[node] {
                best = best.max(1 + Self::solve(graph, next as usize, longest));
            }
            longest[node] = best;
        }
        longest[node]
    }
}
