impl Solution {
    pub fn least_total_weight(n: i32, mut edges: Vec<Vec<i32>>) -> i32 {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        }

        let mut parent: Vec<usize> = (0..n as usize).collect();
        let (mut total, mut groups) = (0, n);
        edges.sort_unstable_by_key(|edge| edge[2]);
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a != b {
                parent[a] = b;
                total += edge[2];
                groups -= 1;
            }
        }
        if groups == 1 { total } else { -1 }
    }
}
