//! Graphs of special shapes: trees as edge lists, rings with short cuts, and walks over every edge.

use std::ops::RangeInclusive;

use crate::random::Draw;

impl Draw {
    /// The edges of a tree, from a path to a bush, in any order and direction.
    pub fn tree_edges(&mut self, nodes: RangeInclusive<usize>) -> Vec<[i32; 2]> {
        let nodes = self.len(nodes) as i32;
        let mut name = Vec::new();
        for node in 0..nodes {
            self.insert_anywhere(&mut name, node);
        }
        let (reach, mut edges) = (self.pick(&[1, 2, 3, 5, nodes]), Vec::new());
        for node in 1..nodes {
            let parent = node - self.uniform_int(1..=reach.min(node));
            let (a, b) = (name[parent as usize], name[node as usize]);
            let edge = if self.chance(0.5) { [b, a] } else { [a, b] };
            self.insert_anywhere(&mut edges, edge);
        }
        edges
    }

    /// Edges of [from, to, weight] round a ring, at most one between two nodes. Those that skip
    /// nodes cost more than the steps that they save, so a limit on a path's edges matters.
    pub fn short_cuts(&mut self, nodes: i32, weights: RangeInclusive<i32>) -> Vec<[i32; 3]> {
        let (scale, mut edges) = (self.pick(&[1, 1, 60]), Vec::<[i32; 3]>::new());
        for _ in 0..nodes * self.pick(&[1, 3, 6, 6]) {
            let hop = self.pick(&[1, 1, 1, 2, 2, 3, 5, -1]);
            let from = self.uniform_int(0..=nodes - 1);
            let to = (from + hop).rem_euclid(nodes);
            let weight = self.uniform_int(0..=9) * hop * hop * scale;
            let links = |edge: &[i32; 3]| edge[..2] == [from, to] || edge[..2] == [to, from];
            if from != to && !edges.iter().any(links) {
                edges.push([from, to, weight.clamp(*weights.start(), *weights.end())]);
            }
        }
        edges
    }
}

/// Whether the undirected edges join all the nodes.
pub fn is_connected(nodes: usize, edges: &[[i32; 2]]) -> bool {
    let mut graph = vec![Vec::new(); nodes];
    for &[a, b] in edges {
        graph[a as usize].push(b as usize);
        graph[b as usize].push(a as usize);
    }
    edges_reached(&graph, 0) == 2 * edges.len()
        && (nodes == 1 || graph.iter().all(|list| !list.is_empty()))
}

/// Whether a walk from `start` can use each directed edge exactly once.
pub fn can_walk_every_edge(graph: &[Vec<usize>], start: usize) -> bool {
    let mut arrivals = vec![0; graph.len()];
    arrivals[start] = 1;
    for &to in graph.iter().flatten() {
        arrivals[to] += 1;
    }
    (0..graph.len()).all(|node| graph[node].len() <= arrivals[node])
        && edges_reached(graph, start) == graph.iter().map(Vec::len).sum::<usize>()
}

/// The first such walk in dictionary order: each step is the least that leaves the rest possible.
pub fn least_walk(mut graph: Vec<Vec<usize>>, start: usize) -> Vec<usize> {
    let (mut walk, mut node) = (vec![start], start);
    while !graph[node].is_empty() {
        graph[node].sort_unstable();
        for index in 0..graph[node].len() {
            let next = graph[node].remove(index);
            if can_walk_every_edge(&graph, next) {
                node = next;
                break;
            }
            graph[node].insert(index, next);
        }
        walk.push(node);
    }
    walk
}

fn edges_reached(graph: &[Vec<usize>], start: usize) -> usize {
    let (mut seen, mut stack, mut count) = (vec![false; graph.len()], vec![start], 0);
    while let Some(node) = stack.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            count += graph[node].len();
            stack.extend_from_slice(&graph[node]);
        }
    }
    count
}
