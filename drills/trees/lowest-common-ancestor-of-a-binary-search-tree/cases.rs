use std::ops::RangeInclusive;

use crate::kit::prelude::*;

const MOST: usize = 100_000;
const VALUES: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree, i32, i32);
    type Answer = i32;

    /// Values that are close in rank have their ancestor far from the root.
    fn generate(draw: &mut Draw) -> Self::Args {
        let tree = draw.search_tree(2..=MOST, VALUES);
        let nodes: Vec<usize> = (0..tree.values.len()).collect();
        let (p, reach) = (draw.pick(&nodes), draw.pick(&[2, 4, MOST]));
        let near: Vec<usize> = nodes
            .into_iter()
            .filter(|q| (1..=reach).contains(&q.abs_diff(p)))
            .collect();
        let q = draw.pick(&near);
        with_nodes(tree, p, q)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.search_tree_of(TreeShape::Balanced, MOST, VALUES);
        let chain = rng.search_tree_of(TreeShape::RightChain, Tree::DEEP, VALUES);
        vec![
            Large::new(
                "two leaves of a full tree",
                with_nodes(full, 70_002, 70_000),
            ),
            Large::new(
                "the end of a long chain",
                with_nodes(chain, Tree::DEEP - 2, Tree::DEEP - 1),
            ),
        ]
    }

    fn valid((tree, p, q): Self::Args) -> Validity {
        nodes_within(&tree.values, 2..=MOST, VALUES)?;
        tree.require_search_tree()?;
        require(
            p != q && tree.values.contains(&p) && tree.values.contains(&q),
            "p and q are different nodes of the tree",
        )
    }

    /// Makes no use of the order.
    fn brute((tree, p, q): Self::Args) -> Option<i32> {
        let routes = tree.values_by_path();
        let route = |wanted| routes.keys().find(|&route| routes[route] == wanted);
        Some(routes[common_prefix(route(p)?, route(q)?)])
    }
}

fn with_nodes(tree: Tree, p: usize, q: usize) -> (Tree, i32, i32) {
    let (p, q) = (tree.values[p], tree.values[q]);
    (tree, p, q)
}
