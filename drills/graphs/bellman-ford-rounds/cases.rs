fn generate(draw: &mut Draw) -> (i32, Vec<[i32; 3]>, i32, i32) {
    let n = draw.len(1..=20) as i32;
    let mut edges = draw.short_cuts(n, weight::RANGE);
    if !edges.is_empty() && draw.chance(0.3) {
        let [a, b, _] = draw.pick(&edges);
        let weight = draw.int(0..=20);
        edges.push(draw.pick(&[[a, b, weight], [b, a, weight]]));
    }
    let most = draw.pick(&[3, 5, n + 1]);
    (n, edges, draw.int(0..=n - 1), draw.uniform_int(0..=most))
}

fn large(_: &mut Rng) -> Vec<Large> {
    let (mut ring, mut chain) = (Vec::new(), Vec::new());
    for node in (0..n::MAX).rev() {
        for hop in 1..=edges::MAX_LEN as i32 / n::MAX {
            ring.push([node, (node + hop) % n::MAX, hop * hop]);
        }
        chain.push([node, (node + 1) % n::MAX, weight::MAX]);
    }
    vec![
        Large::new(
            "a ring with costly short cuts",
            (n::MAX, ring, 0, k::MAX / 2),
        ),
        Large::new(
            "the longest path, listed backwards",
            (n::MAX, chain, 0, k::MAX),
        ),
    ]
}

/// Follows paths in order of weight, and drops one if a lighter one got there in as few edges.
fn brute(n: usize, edges: Vec<[usize; 3]>, source: usize, k: usize) -> Vec<i32> {
    let (mut least, mut fewest) = (vec![-1; n], vec![k + 1; n]);
    let mut paths = vec![[0, 0, source]];
    while let Some(at) = (0..paths.len()).min_by_key(|&at| paths[at]) {
        let [total, used, node] = paths.swap_remove(at);
        if used < fewest[node] {
            fewest[node] = used;
            if least[node] == -1 {
                least[node] = total as i32;
            }
            for edge in edges.iter().filter(|edge| edge[0] == node) {
                paths.push([total + edge[2], used + 1, edge[1]]);
            }
        }
    }
    least
}
