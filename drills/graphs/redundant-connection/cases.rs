fn generate(draw: &mut Draw) -> Vec<[i32; 2]> {
    let mut edges = draw.tree_edges(edges::MIN_LEN..=30);
    for edge in &mut edges {
        *edge = [edge[0].min(edge[1]) + 1, edge[0].max(edge[1]) + 1];
    }
    let mut missing = Vec::new();
    for b in 2..=edges.len() as i32 + 1 {
        missing.extend((1..b).map(|a| [a, b]).filter(|edge| !edges.contains(edge)));
    }
    let extra = draw.pick(&missing);
    draw.insert_anywhere(&mut edges, extra);
    edges
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut shuffled = ring(edges::MAX_LEN);
    rng.shuffle(&mut shuffled);
    let mut star = Vec::from_iter((2..=edges::MAX_LEN).map(|node| [1, node]));
    star.push([2, 3]);
    vec![
        Large::new("one ring in any order", shuffled),
        Large::new("a star and one more edge", star),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a very long ring", [20, 30_000], ring).work_of(|n| n)]
}

fn valid(edges: Vec<[i32; 2]>) -> Validity {
    require(joins_all(edges.len(), &edges), "the graph is connected")
}

fn brute(edges: Vec<[i32; 2]>) -> Option<[i32; 2]> {
    let can_go = |&at: &usize| joins_all(edges.len(), &[&edges[..at], &edges[at + 1..]].concat());
    (0..edges.len()).rfind(can_go).map(|at| edges[at])
}

fn joins_all(nodes: usize, edges: &[[i32; 2]]) -> bool {
    is_connected(
        nodes,
        &Vec::from_iter(edges.iter().map(|&[a, b]| [a - 1, b - 1])),
    )
}

fn ring(nodes: usize) -> Vec<[usize; 2]> {
    let mut edges = Vec::from_iter((1..nodes).map(|node| [node, node + 1]));
    edges.push([1, nodes]);
    edges
}
