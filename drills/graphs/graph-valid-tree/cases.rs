const NODES: usize = n::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let wanted = draw.unrecorded(|rng| rng.len(1..=100));
    let graph = draw.graph_like(1..=100, wanted, 300, nearly_a_tree);
    (graph.nodes, graph.pairs())
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let chain: Vec<_> = (1..NODES).map(|node| [node - 1, node]).collect();
    let mut ring_and_stray = chain.clone();
    ring_and_stray[NODES - 2] = [NODES - 2, 0];
    rng.shuffle(&mut ring_and_stray);
    let band = (3..NODES).flat_map(|node| [1, 2, 3].map(|back| [node, node - back]));
    vec![
        Large::new("the longest chain", (NODES, chain)),
        Large::new("a chain in no order", (NODES, rng.shuffled_path(NODES))),
        Large::new("a long ring and a stray node", (NODES, ring_and_stray)),
        Large::new(
            "the most edges",
            (NODES, Vec::from_iter(band.take(edges::MAX_LEN))),
        ),
    ]
}

fn valid(_: usize, edges: Vec<[i32; 2]>) -> Validity {
    no_parallel_edges(&edges)
}

fn brute(nodes: usize, edges: Vec<[i32; 2]>) -> bool {
    edges.len() + 1 == nodes && count_components(nodes, &edges) == 1
}

/// A tree, or one with an edge dropped, added or moved.
fn nearly_a_tree(rng: &mut Rng, nodes: usize) -> Vec<(usize, usize)> {
    let name = rng.distinct(nodes, 0..=nodes as i32 - 1);
    let reach = rng.pick(&[1, 3, nodes]);
    let mut edges: Vec<_> = (1..nodes)
        .map(|node| (node - 1 - rng.below(node.min(reach)), node))
        .collect();
    rng.shuffle(&mut edges);
    let (dropped, added) = rng.pick(&[(0, 0), (0, 0), (1, 0), (0, 2), (1, 1), (1, 1)]);
    edges.truncate(edges.len().saturating_sub(dropped));
    edges.extend((0..added).map(|_| (rng.below(nodes), rng.below(nodes))));
    rng.shuffle(&mut edges);
    let rename = |(a, b): (usize, usize)| {
        let (a, b) = rng.pick(&[(a, b), (b, a)]);
        (name[a] as usize, name[b] as usize)
    };
    edges.into_iter().map(rename).collect()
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
