/// Graphs on which always going to the nearest new node is wrong from every start, each under some
/// rule for ties. Random graphs of eight nodes seldom are.
#[rustfmt::skip]
const GREEDY_TRAPS: [&[(usize, usize)]; 3] = [
    &[(0, 1), (0, 3), (1, 2), (1, 4), (1, 6), (2, 6), (2, 7), (4, 5), (6, 7)],
    &[(0, 1), (0, 2), (0, 3), (0, 5), (0, 6), (1, 3), (3, 4), (5, 7)],
    &[(0, 1), (1, 2), (1, 3), (2, 3), (2, 5), (3, 4), (3, 5), (4, 6), (4, 7), (5, 7)],
];

const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Each node doubles the cost of a table over all sets, however few the edges. That is a
    // right solution, so only a handful of cases have over nine nodes.
    let (wanted, edges) = draw.unrecorded(|rng| {
        let nodes = match rng.len(graph::LEN) {
            nodes @ ..=5 => return (nodes, rng.edges(nodes)),
            _ if rng.chance(0.04) => rng.pick(&[10, 11, graph::MAX_LEN, graph::MAX_LEN]),
            _ => rng.pick(&[6, 7, 7, 8, 8, 8, 9, 9]),
        };
        match rng.below(10) {
            0 => {
                let trap = rng.pick(&GREEDY_TRAPS);
                (8, rng.relabel(8, trap.to_vec()))
            }
            1..=3 => (nodes, rng.edges(nodes)),
            _ => (nodes, thin_edges(rng, nodes)),
        }
    });
    let graph = draw.graph_like(graph::LEN, wanted, 40, |_, _| edges);
    graph.connected().adjacency(true)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let joined = |nodes: usize, edge: fn(i32, i32) -> bool| -> Vec<Vec<i32>> {
        let all = 0..nodes as i32;
        let list = |a| all.clone().filter(|&b| a != b && edge(a, b)).collect();
        all.clone().map(list).collect()
    };
    vec![
        Large::growing("a star", [9, graph::MAX_LEN], |nodes| {
            joined(nodes, |a, b| a == 3 || b == 3)
        })
        .work(14), // 2^n·n², from 9 to 12
        Large::new(
            "every node joined to every other",
            joined(graph::MAX_LEN, |_, _| true),
        ),
        Large::new(
            "the highest nodes in a line, with the rest hanging off them",
            joined(graph::MAX_LEN, |a, b| match (a.min(b), a.max(b)) {
                (low @ 9.., high) => high == low + 1,
                (low, high) => high == 9 + (low + 1) % 3,
            }),
        ),
        Large::new(
            "three hubs, each joined to nine other nodes",
            joined(graph::MAX_LEN, |a, b| (a % 4 == 1) != (b % 4 == 1)),
        ),
    ]
}

fn valid(graph: Vec<Vec<i32>>) -> Validity {
    no_self_loops(&graph)?;
    for (list, node) in graph.iter().zip(0..) {
        let returned = |&other: &i32| graph[other as usize].contains(&node);
        require(
            list.iter().all(returned),
            "every edge is listed at both ends",
        )?;
    }
    let is_reached = |&far: &i32| far < graph.len() as i32;
    require(
        distances(&graph)[0].iter().all(is_reached),
        "the graph is connected",
    )
}

/// Every order of the nodes, joined by shortest paths.
fn brute(graph: Vec<Vec<i32>>) -> Option<i32> {
    let (distance, all) = (distances(&graph), Vec::from_iter(0..graph.len()));
    (graph.len() <= 7).then(|| best_order(&distance, None, &all))
}

/// A long, thin graph: a path with short branches, a chain of triangles, or two triangles with a
/// path between. It has few good routes, so a search that misses one gives a wrong answer.
fn thin_edges(rng: &mut Rng, nodes: usize) -> Vec<(usize, usize)> {
    let (rings, barbell) = rng.pick(&[(0.0, false), (0.5, false), (0.0, true), (0.0, true)]);
    let (mut edges, mut tip, mut next) = (Vec::new(), 0, 1);
    while next < nodes {
        let at_an_end = next == 1 || next + 2 == nodes;
        let ring = next + 1 < nodes && (rng.chance(rings) || barbell && at_an_end);
        edges.push((tip, next));
        if ring {
            edges.extend([(next, next + 1), (tip, next + 1)]);
            next += 1;
        }
        if rng.chance(0.7) {
            tip = next;
        } else if !barbell && rng.chance(0.3) {
            tip = rng.below(next);
        }
        next += 1;
    }
    rng.relabel(nodes, edges)
}

/// Floyd-Warshall. Nodes with no path between them are n apart.
fn distances(graph: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let n = graph.len();
    let mut distance = vec![vec![n as i32; n]; n];
    for (node, list) in graph.iter().enumerate() {
        distance[node][node] = 0;
        list.iter()
            .for_each(|&next| distance[node][next as usize] = 1);
    }
    for via in 0..n {
        for (a, b) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
        }
    }
    distance
}

fn best_order(distance: &[Vec<i32>], at: Option<usize>, left: &[usize]) -> i32 {
    let going_to = |(index, &next): (usize, &usize)| {
        let rest = [&left[..index], &left[index + 1..]].concat();
        at.map_or(0, |at| distance[at][next]) + best_order(distance, Some(next), &rest)
    };
    left.iter().enumerate().map(going_to).min().unwrap_or(0)
}
