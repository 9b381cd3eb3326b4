//! Guarantees and brute forces for drills on graphs.

use super::checks::{all_distinct, require};
use crate::drill::Validity;

/// Checks that no two undirected edges link the same nodes.
pub fn no_parallel_edges(edges: &[[i32; 2]]) -> Validity {
    all_distinct(
        "the edges",
        edges.iter().map(|&[a, b]| (a.min(b), a.max(b))),
    )
}

/// Checks that no node is in its own adjacency list.
pub fn no_self_loops(graph: &[Vec<i32>]) -> Validity {
    let lists_itself = |(list, node): (&Vec<i32>, i32)| list.contains(&node);
    require(
        !graph.iter().zip(0..).any(lists_itself),
        "no node is its own neighbour",
    )
}

/// Spreads the least node number over each connected component, and counts the nodes that keep theirs.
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

/// The nodes in the order in which a depth-first search finishes them.
pub fn postorder(graph: &[Vec<i32>]) -> Vec<usize> {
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

/// The edges of a tree that grows by one node at a time, each joined to the first node of its half.
/// Merging sets in either direction, with no ranks and no shortcuts, makes one half a long chain.
pub fn two_stars(nodes: usize) -> Vec<[usize; 2]> {
    let half = nodes / 2;
    let first = (1..half).map(|node| [0, node]);
    first
        .chain((half + 1..nodes).map(|node| [node, half]))
        .chain([[0, half]])
        .collect()
}
