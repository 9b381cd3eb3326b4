/// The values mostly differ, so that a node in the wrong place shows in the answer.
fn generate(draw: &mut Draw) -> Tree {
    if draw.chance(0.2) {
        draw.tree(root::LEN, root::RANGE)
    } else {
        draw.distinct_tree(0..=150, root::RANGE)
    }
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let zigzag = rng.random_tree(TreeShape::Zigzag, root::MAX_LEN, root::RANGE);
    let chain = |nodes| rng.random_tree(TreeShape::LeftChain, nodes, root::RANGE);
    vec![
        Large::new("a full tree", full),
        Large::new("one long zigzag", zigzag),
        Large::growing("a long chain to the left", [60, root::MAX_LEN], chain)
            .exposes("walks-each-chain-again"),
    ]
}

/// Space is measured on the largest of these.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a wide tree", [40, 32_000], |nodes| {
        rng.random_tree(TreeShape::Balanced, nodes, root::RANGE)
    })]
}

/// Builds a new chain from the values, sorted by their paths.
fn brute(tree: Tree) -> Tree {
    let preorder = tree.values_by_path().into_values();
    Tree::from_ranks(&Vec::from_iter((0..).zip(preorder)))
}
