use std::collections::HashMap;

use crate::kit::prelude::*;

const MOST: usize = 3000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, Vec<i32>);
    type Answer = Tree;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        traversals(&draw.distinct_tree(1..=MOST, -3000..=3000))
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut walks = |shape, nodes| {
            let values = rng.distinct(nodes, -3000..=3000);
            traversals(&rng.tree(shape, &values))
        };
        vec![
            Large::new("a full tree", walks(TreeShape::Balanced, MOST)),
            Large::growing("a long chain to the left", [100, MOST], |nodes| {
                walks(TreeShape::LeftChain, nodes)
            })
            .exposes("searches-for-the-root"),
        ]
    }

    fn valid(lists: Self::Args) -> Validity {
        nodes_within(&lists.0, 1..=MOST, -3000..=3000)?;
        all_distinct("the values", &lists.0)?;
        let tree = Self::brute(lists.clone());
        require(
            tree.is_some_and(|tree| traversals(&tree) == lists),
            "both lists come from one tree",
        )
    }

    /// In any stretch of `inorder`, the value that is earliest in `preorder` is on top.
    fn brute((preorder, inorder): Self::Args) -> Option<Tree> {
        let ranks: HashMap<i32, i32> = preorder.into_iter().zip(0..).collect();
        let ranked = inorder
            .iter()
            .map(|value| Some((*ranks.get(value)?, *value)));
        Some(Tree::from_ranks(&ranked.collect::<Option<Vec<_>>>()?))
    }
}

fn traversals(tree: &Tree) -> (Vec<i32>, Vec<i32>) {
    (
        tree.values_by_path().into_values().collect(),
        tree.values_in_order(),
    )
}
