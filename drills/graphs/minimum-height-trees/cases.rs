const NODES: usize = n::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let edges = draw.tree_edges(1..=40);
    (edges.len() + 1, edges)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("one long path", [400, NODES], |nodes| {
            (nodes, rng.shuffled_path(nodes))
        })
        .exposes("every-root-tried"),
        Large::new("two stars", (NODES, two_stars(NODES))),
    ]
}

fn valid(n: usize, edges: Vec<[i32; 2]>) -> Validity {
    require(is_connected(n, &edges), "the edges form a tree")
}

fn brute(n: usize, edges: Vec<[usize; 2]>) -> Vec<usize> {
    let mut both_ways = Vec::new();
    for [a, b] in edges {
        both_ways.extend([(a, b, 1), (b, a, 1)]);
    }
    let height = |root| bellman_ford(n, &both_ways, root).into_iter().max();
    let heights = Vec::from_iter((0..n).map(height));
    Vec::from_iter((0..n).filter(|&root| heights.iter().all(|&other| heights[root] <= other)))
}
