const NODES: usize = n::MAX as usize;
const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> (Vec<[i32; 3]>, usize, usize) {
    let mut graph = draw.graph(2..=50, 200);
    if graph.edges.is_empty() || !draw.chance(0.15) {
        graph = graph.connected();
    }
    let (one_way, slowest) = (draw.pick(&[0.0, 0.0, 0.1, 0.7]), draw.pick(&[9, w::MAX]));
    let mut links = Vec::new();
    for [a, b] in graph.pairs() {
        links.push([a + 1, b + 1, draw.int(0..=slowest)]);
        if !draw.chance(one_way) {
            links.push([b + 1, a + 1, draw.int(0..=slowest)]);
        }
    }
    (
        links,
        graph.nodes,
        draw.int(1..=graph.nodes as i32) as usize,
    )
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let last = NODES as i32;
    let pairs = (1..=last).flat_map(|from| (1..=last).map(move |to| (from, to)));
    let mut dense: Vec<_> = pairs
        .filter(|(from, to)| from != to)
        .map(|(from, to)| [from, to, rng.int(1..=w::MAX)])
        .collect();
    rng.shuffle(&mut dense);
    dense.truncate(times::MAX_LEN);
    let chain = (1..last).map(|to| [to + 1, to, w::MAX]);
    vec![
        Large::new("the most links", (dense, NODES, 1)),
        Large::new("the slowest chain", (Vec::from_iter(chain), NODES, NODES)),
    ]
}

fn valid(links: Vec<[i32; 3]>, _: usize, _: usize) -> Validity {
    all_distinct("the links", links.iter().map(|link| &link[..2]))
}

fn brute(links: Vec<[i32; 3]>, nodes: usize, source: usize) -> Option<i32> {
    let edges: Vec<_> = links
        .iter()
        .map(|&[from, to, time]| (from as usize - 1, to as usize - 1, time))
        .collect();
    let mut arrivals = bellman_ford(nodes, &edges, source - 1).into_iter();
    Some(
        arrivals
            .try_fold(0, |latest: i32, time| Some(latest.max(time?)))
            .unwrap_or(-1),
    )
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long chain", [10, 20_000], |n| {
        (Vec::from_iter((1..n).map(|to| [to + 1, to, 1])), n, n)
    })]
}
