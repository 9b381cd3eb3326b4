use crate::drill::prelude::*;

const NODES: usize = 12;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = i32;

    const GENERATED: usize = 800;

    fn generate(draw: &mut Draw) -> Self::Args {
        // Each node doubles the cost, unless the graph is thin.
        let (wanted, thin) = draw.plan(|dice| match dice.len(1..=NODES) {
            6.. if dice.chance(0.75) => (dice.pick(&[9, 11, NODES, NODES, NODES, NODES]), true),
            nodes if dice.chance(0.9) => (nodes.min(8), false),
            nodes => (nodes, false),
        });
        let shape = if thin { Dice::thin_edges } else { Dice::edges };
        let graph = draw.graph_like(1..=NODES, wanted, 18, shape);
        (graph.connected().adjacency(true),)
    }

    fn large(_: &mut Dice) -> Vec<Large> {
        let joined = |nodes: usize, edge: fn(i32, i32) -> bool| -> Self::Args {
            let all = 0..nodes as i32;
            let list = |a| all.clone().filter(|&b| a != b && edge(a, b)).collect();
            (all.clone().map(list).collect(),)
        };
        vec![
            Large::growing("a star", [9, NODES], |nodes| {
                joined(nodes, |a, b| a == 3 || b == 3)
            }),
            Large::new(
                "every node joined to every other",
                joined(NODES, |_, _| true),
            ),
            Large::new(
                "three hubs, each joined to nine other nodes",
                joined(NODES, |a, b| (a % 4 == 1) != (b % 4 == 1)),
            ),
        ]
    }

    fn valid((graph,): Self::Args) -> Validity {
        let n = graph.len();
        within("the number of nodes", n, 1..=NODES)?;
        all_within("a neighbour", graph.iter().flatten(), 0..=n as i32 - 1)?;
        for (list, node) in graph.iter().zip(0..) {
            within("a node's number of neighbours", list.len(), 0..=n - 1)?;
            require(!list.contains(&node), "no node is its own neighbour")?;
            let returned = |&other: &i32| graph[other as usize].contains(&node);
            require(
                list.iter().all(returned),
                "every edge is listed at both ends",
            )?;
        }
        let connected = distances(&graph)[0].iter().all(|&far| far < n as i32);
        require(connected, "the graph is connected")
    }

    /// Every order of the nodes, joined by shortest paths.
    fn brute((graph,): Self::Args) -> Option<i32> {
        let (distance, all) = (distances(&graph), Vec::from_iter(0..graph.len()));
        (graph.len() <= 7).then(|| best_order(&distance, None, &all))
    }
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
