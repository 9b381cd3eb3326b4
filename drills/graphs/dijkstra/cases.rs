use crate::kit::prelude::*;

const NODES: usize = 6000;
const EDGES: usize = 20_000;
const LONGEST: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, Vec<Vec<i32>>, usize);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let both_ways = draw.chance(0.6);
        let graph = draw.graph(1..=60, 300).adjacency(both_ways);
        let longest = draw.pick(&[9, 9, 2, 100, LONGEST]);
        let mut weigh = |list: &Vec<i32>| list.iter().map(|_| draw.int(0..=longest)).collect();
        let weights = graph.iter().map(&mut weigh).collect();
        let source = draw.int(0..=graph.len() as i32 - 1);
        (graph, weights, source as usize)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let ring = |nodes: usize| {
            let graph: Vec<_> = (0..nodes)
                .map(|node| [1, 2, 7].map(|step| (node + nodes - step) % nodes))
                .collect();
            let weights: Vec<_> = (0..nodes).map(|_| rng.ints(3, 0..=LONGEST)).collect();
            (graph, weights, 0)
        };
        let chain: Vec<_> = (0..NODES).map(|node| [(node + 1) % NODES]).collect();
        vec![
            Large::growing("a long ring with short cuts", [180, NODES], ring)
                .exposes("scans-for-the-nearest"),
            Large::new("the longest path", (chain, vec![[LONGEST]; NODES], 1)),
        ]
    }

    fn valid((graph, weights, source): Self::Args) -> Validity {
        within("the number of nodes", graph.len(), 1..=NODES)?;
        within("the number of edges", graph.concat().len(), 0..=EDGES)?;
        within("the source", source, 0..=graph.len() - 1)?;
        all_within("a node", graph.iter().flatten(), 0..=graph.len() as i32 - 1)?;
        all_within("a length", weights.iter().flatten(), 0..=LONGEST)?;
        require(
            graph.iter().map(Vec::len).eq(weights.iter().map(Vec::len)),
            "each edge has one length",
        )?;
        graph.iter().zip(0..).try_for_each(|(list, node)| {
            all_distinct("a node and those in its list", list.iter().chain([&node]))
        })
    }

    fn brute((graph, weights, source): Self::Args) -> Option<Self::Answer> {
        let mut edges = Vec::new();
        for (from, (list, lengths)) in graph.iter().zip(&weights).enumerate() {
            edges.extend(
                list.iter()
                    .zip(lengths)
                    .map(|(&to, &length)| (from, to as usize, length)),
            );
        }
        let least = bellman_ford(graph.len(), &edges, source);
        Some(least.iter().map(|least| least.unwrap_or(-1)).collect())
    }
}
