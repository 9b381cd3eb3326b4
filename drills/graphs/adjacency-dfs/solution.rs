impl Solution {
    pub fn depth_first_order(graph: Vec<Vec<i32>>, start: i32) -> Vec<i32> {
        fn visit(graph: &[Vec<i32>], node: usize, seen: &mut [bool], order: &mut Vec<i32>) {
            seen[node] = true;
            order.push(node as i32);
            for &next in &graph[node] {
                if !seen[next as usize] {
                    visit(graph, next as usize, seen, order);
                }
            }
        }

        let mut seen = vec![false; graph.len()];
        let mut order = Vec::new();
        visit(&graph, start as usize, &mut seen, &mut order);
        order
    }
}
