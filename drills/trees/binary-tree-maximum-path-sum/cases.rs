use crate::kit::prelude::*;

const MOST: usize = 30_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Tree,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let highest = if draw.chance(0.1) { -1 } else { 1000 };
        (draw.tree(1..=MOST, -1000..=highest),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let full = rng.tree_of(TreeShape::Balanced, MOST, -1000..=1000);
        let deep = |nodes| (rng.tree_of(TreeShape::Zigzag, nodes, -500..=1000),);
        vec![
            Large::new("a full tree", (full,)),
            Large::growing("one long zigzag", [60, Tree::DEEP], deep)
                .exposes("gains-worked-out-again"),
        ]
    }

    fn valid((tree,): Self::Args) -> Validity {
        nodes_within(&tree.values, 1..=MOST, -1000..=1000)
    }

    /// Adds up the path between every two nodes.
    fn brute((tree,): Self::Args) -> Option<i32> {
        let routes = (tree.values.len() <= 16).then(|| tree.values_by_path())?;
        let between = |a: &str, b: &str| {
            let top = common_prefix(a, b);
            let below = |end: &str| {
                (top.len() + 1..=end.len())
                    .map(|len| routes[&end[..len]])
                    .sum::<i32>()
            };
            routes[top] + below(a) + below(b)
        };
        let pairs = routes
            .keys()
            .flat_map(|a| routes.keys().map(move |b| (a, b)));
        pairs.map(|(a, b)| between(a, b)).max()
    }
}
