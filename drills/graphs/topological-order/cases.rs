/// Reverses each edge that would close a cycle.
fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut graph = draw.graph(1..=60, 300);
    let order = postorder(&graph.adjacency(false));
    let place = |node: usize| order.iter().position(|&other| other == node);
    for (from, to) in &mut graph.edges {
        if place(*from) < place(*to) {
            std::mem::swap(from, to);
        }
    }
    graph.adjacency(false)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let chain = |nodes: usize| {
        let name = rng.distinct(nodes, 0..=nodes as i32 - 1);
        let mut graph = vec![Vec::new(); nodes];
        for (place, &node) in name.iter().enumerate() {
            graph[node as usize].extend(name.iter().skip(place + 1).take(3).copied());
        }
        graph
    };
    let mut funnel = vec![vec![0, 1, 2, 3, 4]; graph::MAX_LEN];
    funnel[..5].fill(Vec::new());
    vec![
        Large::growing("a long chain with short cuts", [130, graph::MAX_LEN], chain)
            .exposes("scans-for-ready-nodes"),
        Large::new("many nodes that lead to a few", funnel),
    ]
}

fn valid(graph: Vec<Vec<i32>>) -> Validity {
    require(topological_order(&graph).is_some(), "there is no cycle")
}

fn brute(graph: Vec<Vec<i32>>) -> Option<Vec<i32>> {
    topological_order(&graph)
}

fn check(graph: Vec<Vec<i32>>, _: Vec<i32>, got: Vec<i32>) -> Validity {
    let mut places: Vec<(i32, usize)> = got.into_iter().zip(0..).collect();
    places.sort_unstable();
    if !places
        .iter()
        .map(|&(node, _)| node)
        .eq(0..graph.len() as i32)
    {
        return require(false, "each node is listed once");
    }
    let backwards = graph.iter().enumerate().find_map(|(from, list)| {
        let to = list
            .iter()
            .find(|&&to| places[to as usize].1 < places[from].1)?;
        Some(format!("{from} comes before {to}"))
    });
    backwards.map_or(Ok(()), |rule| require(false, &rule))
}
