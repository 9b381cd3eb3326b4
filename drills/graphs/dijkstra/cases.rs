fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>, usize) {
    let both_ways = draw.chance(0.6);
    let graph = draw.graph(1..=60, 300).adjacency(both_ways);
    let longest = draw.pick(&[9, 9, 2, 100, weights::MAX]);
    let mut weigh = |list: &Vec<i32>| list.iter().map(|_| draw.int(0..=longest)).collect();
    let weights = graph.iter().map(&mut weigh).collect();
    let source = draw.int(0..=graph.len() as i32 - 1);
    (graph, weights, source as usize)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let ring = |nodes: usize| {
        let graph: Vec<_> = (0..nodes)
            .map(|node| [1, 2, 7].map(|step| (node + nodes - step) % nodes))
            .collect();
        let weights: Vec<_> = (0..nodes).map(|_| rng.ints(3, weights::RANGE)).collect();
        (graph, weights, 0)
    };
    let chain: Vec<_> = (0..graph::MAX_LEN)
        .map(|node| [(node + 1) % graph::MAX_LEN])
        .collect();
    vec![
        Large::growing("a long ring with short cuts", [180, graph::MAX_LEN], ring)
            .exposes("scans-for-the-nearest"),
        Large::new(
            "the longest path",
            (chain, vec![[weights::MAX]; graph::MAX_LEN], 1),
        ),
    ]
}

fn valid(graph: Vec<Vec<i32>>, weights: Vec<Vec<i32>>, _: usize) -> Validity {
    require(
        graph.iter().map(Vec::len).eq(weights.iter().map(Vec::len)),
        "each edge has one length",
    )?;
    no_self_loops(&graph)
}

fn brute(graph: Vec<Vec<i32>>, weights: Vec<Vec<i32>>, source: usize) -> Vec<i32> {
    let mut edges = Vec::new();
    for (from, (list, lengths)) in graph.iter().zip(&weights).enumerate() {
        edges.extend(
            list.iter()
                .zip(lengths)
                .map(|(&to, &length)| (from, to as usize, length)),
        );
    }
    let least = bellman_ford(graph.len(), &edges, source);
    least.iter().map(|least| least.unwrap_or(-1)).collect()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a hub with a chain round it", [20, 20_000], |nodes| {
            // Every node waits in the queue at once, and is then reached by a shorter way.
            let mut graph = Vec::from_iter((0..nodes).map(|node| vec![(node + 1) % nodes]));
            let mut weights = vec![vec![1]; nodes];
            graph[0] = Vec::from_iter(1..nodes);
            weights[0] = Vec::from_iter((1..nodes).map(|node| 2 * node - 1));
            (graph, weights, 0)
        })
        .work_of(|n| n)
        .exposes("scans-for-the-nearest"),
    ]
}
