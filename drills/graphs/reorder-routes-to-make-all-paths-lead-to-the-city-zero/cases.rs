const CITIES: usize = n::MAX as usize;

fn generate(draw: &mut Draw) -> (usize, Vec<[i32; 2]>) {
    let roads = draw.tree_edges(2..=80);
    (roads.len() + 1, roads)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let star = Vec::from_iter((1..CITIES).map(|city| [0, city]));
    vec![
        Large::growing("a chain in no order", [1500, CITIES], |n| {
            let path = rng.shuffled_path(n);
            (n, either_way(rng, path))
        })
        .exposes("roads-rescanned"),
        Large::new("every road touches city 0", (CITIES, either_way(rng, star))),
    ]
}

fn valid(n: usize, roads: Vec<[i32; 2]>) -> Validity {
    require(is_connected(n, &roads), "the roads form a tree")
}

/// A road is wrong if it ends farther from city 0 than it starts.
fn brute(n: usize, roads: Vec<[usize; 2]>) -> Option<usize> {
    (n <= 500).then(|| {
        let both_ways = Vec::from_iter(roads.iter().flat_map(|&[a, b]| [(a, b, 1), (b, a, 1)]));
        let distance = bellman_ford(n, &both_ways, 0);
        roads
            .iter()
            .filter(|&&[a, b]| distance[a] < distance[b])
            .count()
    })
}

fn either_way(rng: &mut Rng, roads: Vec<[usize; 2]>) -> Vec<[usize; 2]> {
    roads
        .into_iter()
        .map(|[a, b]| rng.pick(&[[a, b], [b, a]]))
        .collect()
}
