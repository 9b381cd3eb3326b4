fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32) {
    let both_ways = draw.chance(0.5);
    let mut graph = draw.graph(1..=100, 400).adjacency(both_ways);
    let last = graph.len() as i32 - 1;
    if draw.chance(0.15) {
        let node = draw.int(0..=last);
        graph[node as usize].push(node);
    }
    (graph, draw.int(0..=last))
}

fn large(_: &mut Rng) -> Vec<Large> {
    let ring = |nodes: usize| {
        let list = |node| [nodes - 1, 1, 2, 3, 5].map(|step| (node + step) % nodes);
        ((0..nodes).map(list).collect::<Vec<_>>(), 0)
    };
    let mut star = vec![vec![0]; graph::MAX_LEN];
    star[0] = (1..graph::MAX_LEN).rev().collect();
    vec![
        Large::growing("a long ring with short cuts", [160, graph::MAX_LEN], ring)
            .exposes("lookups-in-a-list"),
        Large::new("a star", (star, 1)),
    ]
}

/// With no stack: the next node is the first new neighbour of the latest node that has one.
fn brute(graph: Vec<Vec<i32>>, start: i32) -> Option<Vec<i32>> {
    let mut order = vec![start];
    loop {
        let mut edges = order.iter().rev().flat_map(|&node| &graph[node as usize]);
        match edges.find(|next| !order.contains(next)) {
            Some(&next) => order.push(next),
            None => return Some(order),
        }
    }
}
