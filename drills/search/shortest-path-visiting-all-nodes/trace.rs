use crate::kit::tracing::*;

pub fn trace((graph,): (Vec<Vec<usize>>,)) -> Trace {
    let mut trace = Trace::default();
    let found = trace.bfs(
        (0..graph.len()).map(|node| (node, Mask::empty(graph.len()).with(node))),
        |&(node, seen)| graph[node].iter().map(move |&to| (to, seen.with(to))),
        |(_, seen)| seen.is_full(),
    );
    trace.with_answer(found.distance)
}
