use crate::kit::prelude::*;

const NODES: usize = 4000;
const EDGES: usize = 20_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, i32);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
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
        let mut star = vec![vec![0]; NODES];
        star[0] = (1..NODES).rev().collect();
        vec![
            Large::growing("a long ring with short cuts", [160, NODES], ring)
                .exposes("lookups-in-a-list"),
            Large::new("a star", (star, 1)),
        ]
    }

    fn valid((graph, start): Self::Args) -> Validity {
        within("the number of nodes", graph.len(), 1..=NODES)?;
        within("the number of edges", graph.concat().len(), 0..=EDGES)?;
        let nodes = 0..=graph.len() as i32 - 1;
        all_within("a node", graph.iter().flatten().chain([&start]), nodes)?;
        graph
            .iter()
            .try_for_each(|list| all_distinct("the nodes of a list", list))
    }

    /// With no stack: the next node is the first new neighbour of the latest node that has one.
    fn brute((graph, start): Self::Args) -> Option<Self::Answer> {
        let mut order = vec![start];
        loop {
            let mut edges = order.iter().rev().flat_map(|&node| &graph[node as usize]);
            match edges.find(|next| !order.contains(next)) {
                Some(&next) => order.push(next),
                None => return Some(order),
            }
        }
    }
}
