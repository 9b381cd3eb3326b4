impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut graph = vec![Vec::new(); n as usize];
        for edge in edges {
            graph[edge[0] as usize].push(edge[1]);
            graph[edge[1] as usize].push(edge[0]);
        }
        let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
        let mut leaves: Vec<i32> = (0..n).filter(|&node| degree[node as usize] <= 1).collect();
        let mut remaining = n as usize;
        while remaining > 2 {
            remaining -= leaves.len();
            for leaf in std::mem::take(&mut leaves) {
                for &node in &graph[leaf as usize] {
                    degree[node as usize] -= 1;
                    if degree[node as usize] == 1 {
                        leaves.push(node);
                    }
                }
            }
        }
        leaves
    }
}
