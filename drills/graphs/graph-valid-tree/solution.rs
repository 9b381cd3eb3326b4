impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        }

        if edges.len() + 1 != n as usize {
            return false;
        }
        let mut parent: Vec<usize> = (0..n as usize).collect();
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a == b {
                return false;
            }
            parent[a] = b;
        }
        true
    }
}
