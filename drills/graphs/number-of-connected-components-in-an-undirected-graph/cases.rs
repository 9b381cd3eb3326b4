const NODES: usize = n::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let graph = draw.graph(2..=60, 200);
    let (mut nodes, mut edges) = (graph.nodes, graph.pairs());
    if draw.chance(0.4) {
        let other = draw.graph(1..=40, 100);
        edges.extend(
            other
                .pairs()
                .iter()
                .map(|pair| pair.map(|node| node + nodes as i32)),
        );
        nodes += other.nodes;
    }
    if edges.is_empty() {
        edges.push([0, 1]);
    }
    (nodes, edges)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let chain: Vec<_> = (1..NODES).map(|node| [node - 1, node]).collect();
    let mut strands: Vec<_> = (21..NODES)
        .flat_map(|node| [7, 14, 21].map(|back| [node, node - back]))
        .collect();
    rng.shuffle(&mut strands);
    strands.truncate(edges::MAX_LEN);
    vec![
        Large::new("the longest chain", (NODES, chain)),
        Large::new("a chain in no order", (NODES, rng.shuffled_path(NODES))),
        Large::new("the most edges", (NODES, strands)),
    ]
}

fn valid(_: usize, edges: Vec<[i32; 2]>) -> Validity {
    no_parallel_edges(&edges)
}

fn brute(nodes: usize, edges: Vec<[i32; 2]>) -> usize {
    count_components(nodes, &edges)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two large stars", [30, 30_000], |nodes| {
            (nodes, two_stars(nodes))
        }),
        Large::past_limits("a long chain", [30, 30_000], |nodes| {
            (
                nodes,
                Vec::from_iter((1..nodes).rev().map(|node| [node - 1, node])),
            )
        }),
    ]
}
