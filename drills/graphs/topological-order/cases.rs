use crate::kit::prelude::*;

const NODES: usize = 4000;
const EDGES: usize = 20_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.graph(1..=60, 300).acyclic().adjacency(false),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let chain = |nodes: usize| {
            let name = rng.distinct(nodes, 0..=nodes as i32 - 1);
            let mut graph = vec![Vec::new(); nodes];
            for (place, &node) in name.iter().enumerate() {
                graph[node as usize].extend(name.iter().skip(place + 1).take(3).copied());
            }
            (graph,)
        };
        let mut funnel = vec![vec![0, 1, 2, 3, 4]; NODES];
        funnel[..5].fill(Vec::new());
        vec![
            Large::growing("a long chain with short cuts", [130, NODES], chain)
                .exposes("scans-for-ready-nodes"),
            Large::new("many nodes that lead to a few", (funnel,)),
        ]
    }

    fn valid((graph,): Self::Args) -> Validity {
        within("the number of nodes", graph.len(), 1..=NODES)?;
        within("the number of edges", graph.concat().len(), 0..=EDGES)?;
        all_within("a node", graph.iter().flatten(), 0..=graph.len() as i32 - 1)?;
        graph
            .iter()
            .try_for_each(|list| all_distinct("the nodes of a list", list))?;
        require(topological_order(&graph).is_some(), "there is no cycle")
    }

    fn brute((graph,): Self::Args) -> Option<Self::Answer> {
        topological_order(&graph)
    }

    fn check((graph,): Self::Args, _: Self::Answer, got: Self::Answer) -> Option<Validity> {
        let mut places: Vec<(i32, usize)> = got.into_iter().zip(0..).collect();
        places.sort_unstable();
        if !places
            .iter()
            .map(|&(node, _)| node)
            .eq(0..graph.len() as i32)
        {
            return Some(require(false, "each node is listed once"));
        }
        let backwards = graph.iter().enumerate().find_map(|(from, list)| {
            let to = list
                .iter()
                .find(|&&to| places[to as usize].1 < places[from].1)?;
            Some(format!("{from} comes before {to}"))
        });
        Some(backwards.map_or(Ok(()), |rule| require(false, &rule)))
    }
}
