fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut graph = draw.graph(1..=40, 120).adjacency(false);
    // Only an edge that closes a cycle leads to a node that a search finishes later.
    let mut place = vec![0; graph.len()];
    for (index, node) in postorder(&graph).into_iter().enumerate() {
        place[node] = index;
    }
    for (node, list) in graph.iter_mut().enumerate() {
        list.retain(|&next| place[next as usize] < place[node]);
    }
    graph
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut chain = |nodes: usize, reach: usize| {
        let order = rng.distinct(nodes, 0..=nodes as i32 - 1);
        let mut graph = vec![Vec::new(); nodes];
        for (at, &node) in order.iter().enumerate() {
            graph[node as usize] = order[at + 1..nodes.min(at + 1 + reach)].to_vec();
        }
        graph
    };
    vec![
        Large::growing("one long path", [80, graph::MAX_LEN], |nodes| {
            chain(nodes, 1)
        })
        .exposes("nodes-solved-again"),
        Large::new("a long path with short cuts", chain(graph::MAX_LEN, 5))
            .exposes("nodes-solved-again"),
    ]
}

fn valid(graph: Vec<Vec<i32>>) -> Validity {
    require(
        topological_order(&graph).is_some(),
        "the graph has no cycle",
    )
}

/// Lengthens paths along every edge, once for each node.
fn brute(graph: Vec<Vec<i32>>) -> Vec<i32> {
    let mut longest = vec![0; graph.len()];
    for _ in &graph {
        for (node, list) in graph.iter().enumerate() {
            for &next in list {
                longest[node] = longest[node].max(longest[next as usize] + 1);
            }
        }
    }
    longest
}
