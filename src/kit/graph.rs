//! Random graphs.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::random::{Draw, Rng};

/// Nodes 0 to `nodes - 1`, and edges with no loops and no repeats, in either direction.
pub struct Graph {
    pub nodes: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Graph {
    /// Adds the fewest edges that make it connected.
    pub fn connected(mut self) -> Self {
        let mut component: Vec<usize> = (0..self.nodes).collect();
        let chain = (1..self.nodes).map(|node| (node - 1, node));
        let given = self.edges.len();
        for (index, (a, b)) in self.edges.clone().into_iter().chain(chain).enumerate() {
            let (kept, merged) = (component[a], component[b]);
            if kept != merged && index >= given {
                self.edges.push((a, b));
            }
            component
                .iter_mut()
                .filter(|id| **id == merged)
                .for_each(|id| *id = kept);
        }
        self
    }

    /// The edges as a drill takes them.
    pub fn pairs(&self) -> Vec<[i32; 2]> {
        let pair = |&(from, to): &(usize, usize)| [from as i32, to as i32];
        self.edges.iter().map(pair).collect()
    }

    /// The neighbours of each node, with each edge leading one way or both.
    pub fn adjacency(&self, both_ways: bool) -> Vec<Vec<i32>> {
        let mut lists = vec![Vec::new(); self.nodes];
        for &(from, to) in &self.edges {
            lists[from].push(to as i32);
            if both_ways {
                lists[to].push(from as i32);
            }
        }
        lists
    }
}

impl Draw {
    /// A graph in the shapes of `Rng::edges`.
    pub fn graph(&mut self, nodes: RangeInclusive<usize>, most_edges: usize) -> Graph {
        let wanted = self.unrecorded(|rng| rng.len(nodes.clone()));
        self.graph_like(nodes, wanted, most_edges, Rng::edges)
    }

    /// A graph of `wanted` nodes, with the edges proposed for that many.
    pub fn graph_like(
        &mut self,
        nodes: RangeInclusive<usize>,
        wanted: usize,
        most_edges: usize,
        propose: impl FnOnce(&mut Rng, usize) -> Vec<(usize, usize)>,
    ) -> Graph {
        let (axis, nodes) = self.new_axis(nodes, wanted);
        let mut edges = self.vec_like(
            0..=most_edges,
            |rng| propose(rng, nodes),
            |draw, (from, to)| (draw.index_into(axis, from), draw.index_into(axis, to)),
        );
        let mut seen = HashSet::new();
        edges.retain(|&(a, b)| a != b && seen.insert((a.min(b), a.max(b))));
        Graph { nodes, edges }
    }
}

impl Rng {
    /// A chain, a ring, a star, a tree, a forest, or sparse or dense random edges, over shuffled nodes.
    /// Unless some are reversed, the edges form no directed cycle. They may repeat.
    pub fn edges(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        if nodes < 2 {
            return Vec::new();
        }
        let shape = self.below(8);
        let mut parent = |node: usize| match shape {
            0 | 1 => node - 1,
            2 => 0,
            _ => self.below(node),
        };
        let mut edges: Vec<(usize, usize)> = (1..nodes).map(|node| (parent(node), node)).collect();
        if shape == 1 {
            edges.push((nodes - 1, 0));
        }
        let kept = self.pick(&[1.0, 1.0, 1.0, 0.9, 0.6, 0.2]);
        edges.retain(|_| self.chance(kept));
        for _ in 0..self.pick(&[0, 0, 0, 1, 2, nodes, nodes * nodes.min(12) / 2]) {
            let to = 1 + self.below(nodes - 1);
            edges.push((self.below(to), to));
        }
        self.relabel(nodes, edges)
    }

    /// One path through all the nodes, in an order that neither their numbers nor the list follows.
    pub fn shuffled_path(&mut self, nodes: usize) -> Vec<[usize; 2]> {
        let mut order: Vec<usize> = (0..nodes).collect();
        self.shuffle(&mut order);
        let mut edges: Vec<_> = order.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        self.shuffle(&mut edges);
        edges
    }

    /// The same shape, mostly with other numbers on the nodes and some edges reversed.
    pub fn relabel(&mut self, nodes: usize, mut edges: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        let mut name: Vec<usize> = (0..nodes).collect();
        if self.chance(0.7) {
            // Node 0 is where searches start, so it often stays the root.
            let first = self.below(2);
            self.shuffle(&mut name[first..]);
            self.shuffle(&mut edges);
        }
        let reversed = self.pick(&[0.0, 0.0, 0.1, 0.5]);
        let rename = |(from, to): (usize, usize)| match self.chance(reversed) {
            true => (name[to], name[from]),
            false => (name[from], name[to]),
        };
        edges.into_iter().map(rename).collect()
    }
}
