fn generate(draw: &mut Draw) -> (Vec<Vec<usize>>, usize) {
    let nodes = draw.len(1..=12);
    let walk = draw.vec(1..=50, |draw| {
        draw.uniform_int(0..=nodes as i32 - 1) as usize
    });
    let mut graph = vec![Vec::new(); nodes];
    for step in walk.windows(2) {
        draw.insert_anywhere(&mut graph[step[0]], step[1]);
    }
    (graph, walk[0])
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let wander = |edges: usize| {
        let (mut graph, mut node) = (vec![Vec::new(); edges / 4], 0);
        for _ in 0..edges {
            let next = rng.below(graph.len());
            graph[node].push(next);
            node = next;
        }
        (graph, 0)
    };
    let mut hub = vec![vec![0]; graph::MAX_LEN];
    hub[0] = Vec::from_iter(1..graph::MAX_LEN);
    hub[graph::MAX_LEN / 2].clear();
    vec![
        Large::growing("a long random walk", [600, graph::MAX_TOTAL_LEN], wander),
        Large::new("many loops and one dead end", (hub, 0)),
    ]
}

fn valid(graph: Vec<Vec<usize>>, start: usize) -> Validity {
    require(
        can_walk_every_edge(&graph, start),
        "a walk from the start uses every edge",
    )
}

fn brute(graph: Vec<Vec<usize>>, start: usize) -> Vec<usize> {
    least_walk(graph, start)
}

fn check(graph: Vec<Vec<i32>>, start: i32, _: Vec<i32>, got: Vec<i32>) -> Validity {
    require(got.first() == Some(&start), "the walk begins at the start")?;
    let mut unused = graph;
    for step in got.windows(2) {
        let list = &mut unused[step[0] as usize];
        let Some(at) = list.iter().position(|&to| to == step[1]) else {
            return Err(format!(
                "no unused edge leads from {} to {}",
                step[0], step[1]
            ));
        };
        list.swap_remove(at);
    }
    require(unused.iter().all(Vec::is_empty), "every edge is used")
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a node with very many edges", [20, 20_000], |nodes| {
            let mut hub = vec![vec![0]; nodes];
            hub[0] = Vec::from_iter(1..nodes);
            (hub, 0)
        })
        .work_of(|n| n),
    ]
}
