fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 3]>) {
    let mut graph = draw.graph(1..=40, 150);
    if draw.chance(0.6) {
        graph = graph.connected();
    }
    let (heaviest, mut edges) = (draw.pick(&[9, 2, 99, weight::MAX]), Vec::new());
    for [a, b] in graph.pairs() {
        edges.push([a, b, draw.uniform_int(0..=heaviest)]);
        if draw.chance(0.1) {
            edges.push([b, a, draw.int(0..=heaviest)]);
        }
    }
    (graph.nodes, edges)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let ring = |nodes: usize| {
        let (nodes, mut edges) = (nodes as i32, Vec::new());
        for node in 0..nodes {
            for step in [1, 7] {
                edges.push([node, (node + step) % nodes, rng.int(weight::RANGE)]);
            }
        }
        (nodes, edges)
    };
    let stars = two_stars(n::MAX as usize).into_iter();
    let stars = stars.map(|[a, b]| [a as i32, b as i32, weight::MAX]);
    vec![
        Large::growing("a ring with short cuts", [300, n::MAX as usize], ring),
        Large::new("two heavy stars", (n::MAX, Vec::from_iter(stars))),
    ]
}

/// Grows one tree from node 0, by the lightest edge that leaves it.
fn brute(n: usize, edges: Vec<[usize; 3]>) -> i32 {
    let (mut inside, mut total) = (vec![false; n], 0);
    inside[0] = true;
    for _ in 1..n {
        let leaving = edges
            .iter()
            .filter(|edge| inside[edge[0]] != inside[edge[1]]);
        let Some(&[a, b, weight]) = leaving.min_by_key(|edge| edge[2]) else {
            return -1;
        };
        (inside[a], inside[b]) = (true, true);
        total += weight as i32;
    }
    total
}
