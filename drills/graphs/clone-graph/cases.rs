fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut lists = draw
        .graph(1..=node::MAX_LEN, 300)
        .connected()
        .adjacency(true);
    lists.iter_mut().flatten().for_each(|node| *node += 1);
    lists
}

fn large(_: &mut Rng) -> Vec<Large> {
    let within_reach = |reach: usize| {
        let list = |node: usize| {
            Vec::from_iter(
                (1..=node::MAX_LEN).filter(|other| (1..=reach).contains(&other.abs_diff(node))),
            )
        };
        Vec::from_iter((1..=node::MAX_LEN).map(list))
    };
    vec![
        Large::new("every pair is linked", within_reach(node::MAX_LEN)),
        Large::new("the longest chain", within_reach(1)),
    ]
}

fn valid(lists: Vec<Vec<i32>>) -> Validity {
    let mut edges = Vec::new();
    for (list, node) in lists.iter().zip(1..) {
        all_distinct("a node and its neighbours", list.iter().chain([&node]))?;
        require(
            list.iter()
                .all(|&other| lists[other as usize - 1].contains(&node)),
            "each link leads both ways",
        )?;
        edges.extend(list.iter().map(|&other| [node - 1, other - 1]));
    }
    require(
        count_components(lists.len(), &edges) <= 1,
        "the graph is connected",
    )
}

/// A copy is written just as its original is.
fn brute(lists: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    lists
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long ring", [10, 10_000], |nodes| {
        Vec::from_iter((0..nodes).map(|node| [1, nodes - 1].map(|step| (node + step) % nodes + 1)))
    })]
}
