impl Solution {
    pub fn largest_neighbour(n: i32, edges: Vec<Vec<i32>>, node: i32) -> i32 {
        // An empty list for each node.
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in edges {
            let (a, b) = (edge[0], edge[1]);
            neighbours[a as usize].push(b); // add the edge from a to b
            neighbours[b as usize].push(a); // and back, as it is undirected
        }
        let mut largest = -1;
        // Visit one node's neighbours.
        for &other in &neighbours[node as usize] {
            largest = largest.max(other);
        }
        largest
    }
}
