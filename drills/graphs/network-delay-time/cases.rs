use crate::kit::prelude::*;

const NODES: usize = 100;
const LINKS: usize = 6000;
const SLOWEST: i32 = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<[i32; 3]>, usize, usize);
    type Answer = i32;

    const GENERATED: usize = 400;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut graph = draw.graph(2..=50, 200);
        if graph.edges.is_empty() || !draw.chance(0.15) {
            graph = graph.connected();
        }
        let (one_way, slowest) = (draw.pick(&[0.0, 0.0, 0.1, 0.7]), draw.pick(&[9, SLOWEST]));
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
            .map(|(from, to)| [from, to, rng.int(1..=SLOWEST)])
            .collect();
        rng.shuffle(&mut dense);
        dense.truncate(LINKS);
        let chain = (1..last).map(|to| [to + 1, to, SLOWEST]);
        vec![
            Large::new("the most links", (dense, NODES, 1)),
            Large::new("the slowest chain", (Vec::from_iter(chain), NODES, NODES)),
        ]
    }

    fn valid((links, nodes, source): Self::Args) -> Validity {
        within("n", nodes, 1..=NODES)?;
        within("k", source, 1..=nodes)?;
        within("the number of links", links.len(), 1..=LINKS)?;
        all_distinct("the links", links.iter().map(|link| &link[..2]))?;
        links.iter().try_for_each(|[from, to, time]| {
            all_within("a node", [from, to], 1..=nodes as i32)?;
            require(from != to, "no link leads from a node to itself")?;
            within("a time", *time, 0..=SLOWEST)
        })
    }

    fn brute((links, nodes, source): Self::Args) -> Option<Self::Answer> {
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
}
