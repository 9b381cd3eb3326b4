use std::collections::HashMap;

const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    traversals(&draw.distinct_tree(inorder::LEN, inorder::RANGE))
}

/// A search for the root is slow on only one of the chains, depending on the end it starts from.
fn large(rng: &mut Rng) -> Vec<Large> {
    let mut walks = |shape, nodes| {
        let values = rng.distinct(nodes, inorder::RANGE);
        traversals(&rng.tree(shape, &values))
    };
    let mut cases = vec![Large::new(
        "a full tree",
        walks(TreeShape::Balanced, inorder::MAX_LEN),
    )];
    for (name, shape) in [
        ("a long chain to the left", TreeShape::LeftChain),
        ("a long chain to the right", TreeShape::RightChain),
    ] {
        let chain = Large::growing(name, [100, inorder::MAX_LEN], |nodes| walks(shape, nodes));
        cases.push(chain.exposes("searches-for-the-root"));
    }
    cases
}

fn valid(inorder: Vec<i32>, postorder: Vec<i32>) -> Validity {
    let tree = brute(inorder.clone(), postorder.clone());
    require(
        tree.is_some_and(|tree| traversals(&tree) == (inorder, postorder)),
        "both lists come from one tree",
    )
}

/// The root of any part of `inorder` is its value that comes last in `postorder`.
fn brute(inorder: Vec<i32>, postorder: Vec<i32>) -> Option<Tree> {
    let ranks: HashMap<i32, i32> = postorder.into_iter().rev().zip(0..).collect();
    let ranked = inorder
        .iter()
        .map(|value| Some((*ranks.get(value)?, *value)));
    Some(Tree::from_ranks(&ranked.collect::<Option<Vec<_>>>()?))
}

fn traversals(tree: &Tree) -> (Vec<i32>, Vec<i32>) {
    let (mut values, mut stack) = (Vec::new(), Vec::from_iter(tree.root));
    while let Some(node) = stack.pop() {
        values.push(tree.values[node]);
        stack.extend(tree.left[node]);
        stack.extend(tree.right[node]);
    }
    values.reverse();
    (tree.values_in_order(), values)
}
