impl Solution {
    pub fn least_within(n: i32, edges: Vec<Vec<i32>>, source: i32, k: i32) -> Vec<i32> {
        const FAR: i32 = 1_000_000_000;
        let mut least = vec![FAR; n as usize];
        least[source as usize] = 0;
        for _ in 0..k {
            let before = least.clone();
            for edge in &edges {
                let (a, b) = (edge[0] as usize, edge[1] as usize);
                least[b] = least[b].min(before[a] + edge[2]);
            }
        }
        least
            .into_iter()
            .map(|distance| if distance == FAR { -1 } else { distance })
            .collect()
    }
}
