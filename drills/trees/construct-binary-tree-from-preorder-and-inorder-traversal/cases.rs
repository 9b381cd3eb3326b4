use std::collections::HashMap;

const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    traversals(&draw.distinct_tree(preorder::LEN, preorder::RANGE))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut walks = |shape, nodes| {
        let values = rng.distinct(nodes, preorder::RANGE);
        traversals(&rng.tree(shape, &values))
    };
    vec![
        Large::new("a full tree", walks(TreeShape::Balanced, preorder::MAX_LEN)),
        Large::growing(
            "a long chain to the left",
            [100, preorder::MAX_LEN],
            |nodes| walks(TreeShape::LeftChain, nodes),
        )
        .exposes("searches-for-the-root"),
    ]
}

fn valid(preorder: Vec<i32>, inorder: Vec<i32>) -> Validity {
    let tree = brute(preorder.clone(), inorder.clone());
    require(
        tree.is_some_and(|tree| traversals(&tree) == (preorder, inorder)),
        "both lists come from one tree",
    )
}

/// The root of any part of `inorder` is its value that comes first in `preorder`.
fn brute(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Tree> {
    let ranks: HashMap<i32, i32> = preorder.into_iter().zip(0..).collect();
    let ranked = inorder
        .iter()
        .map(|value| Some((*ranks.get(value)?, *value)));
    Some(Tree::from_ranks(&ranked.collect::<Option<Vec<_>>>()?))
}

fn traversals(tree: &Tree) -> (Vec<i32>, Vec<i32>) {
    (
        tree.values_by_path().into_values().collect(),
        tree.values_in_order(),
    )
}
