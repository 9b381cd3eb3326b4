//! Limits and brute forces for drills on graphs.

use super::checks::{all_distinct, all_within, require};
use crate::drill::Validity;

/// Checks undirected edges over the nodes 0 to `nodes - 1`: no loops and no repeats.
pub fn simple_edges(nodes: usize, edges: &[[i32; 2]]) -> Validity {
    all_within("a node", edges.iter().flatten(), 0..=nodes as i32 - 1)?;
    require(
        edges.iter().all(|[a, b]| a != b),
        "no edge links a node to itself",
    )?;
    all_distinct(
        "the edges",
        edges.iter().map(|&[a, b]| (a.min(b), a.max(b))),
    )
}

/// Spreads the least node number over each connected piece, and counts the nodes that keep theirs.
pub fn count_components(nodes: usize, edges: &[[i32; 2]]) -> usize {
    let mut labels: Vec<usize> = (0..nodes).collect();
    loop {
        let before = labels.clone();
        for edge in edges {
            let [a, b] = edge.map(|node| node as usize);
            let least = labels[a].min(labels[b]);
            (labels[a], labels[b]) = (least, least);
        }
        if labels == before {
            return (0..nodes).filter(|&node| labels[node] == node).count();
        }
    }
}

/// An order in which every edge leads forward, or `None` if there is a cycle.
pub fn topological_order(graph: &[Vec<i32>]) -> Option<Vec<i32>> {
    let order = postorder(graph);
    let mut place = vec![0; graph.len()];
    for (index, &node) in order.iter().enumerate() {
        place[node] = index;
    }
    let leads_forward = |&node: &usize| {
        graph[node]
            .iter()
            .all(|&to| place[to as usize] < place[node])
    };
    order
        .iter()
        .all(leads_forward)
        .then(|| order.iter().rev().map(|&node| node as i32).collect())
}

/// The nodes in the order in which a depth-first search is done with them.
pub(super) fn postorder(graph: &[Vec<i32>]) -> Vec<usize> {
    let (mut seen, mut order) = (vec![false; graph.len()], Vec::new());
    let mut stack: Vec<_> = (0..graph.len()).rev().map(|node| (node, false)).collect();
    while let Some((node, leaving)) = stack.pop() {
        if leaving {
            order.push(node);
        } else if !std::mem::replace(&mut seen[node], true) {
            stack.push((node, true));
            stack.extend(graph[node].iter().map(|&to| (to as usize, false)));
        }
    }
    order
}

/// Bellman-Ford over edges of (from, to, length). A node that is not reached has `None`.
pub fn bellman_ford(
    nodes: usize,
    edges: &[(usize, usize, i32)],
    source: usize,
) -> Vec<Option<i32>> {
    let mut least = vec![None; nodes];
    least[source] = Some(0);
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for &(from, to, length) in edges {
            if let Some(distance) = least[from].map(|start: i32| start + length)
                && least[to].is_none_or(|known| distance < known)
            {
                least[to] = Some(distance);
                improved = true;
            }
        }
    }
    least
}
