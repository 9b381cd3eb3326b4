fn large(rng: &mut Rng) -> Vec<Large> {
    let longest = rng.tree(TreeShape::Random, &[root::MIN; root::MAX_LEN]);
    let mut cases = rng.large_trees(root::MAX_LEN, root::RANGE);
    cases.push(Large::new(
        "the most nodes, with the longest value",
        longest,
    ));
    cases
}

fn brute(tree: Tree) -> Tree {
    tree
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::LeftChain, nodes, 0..=9)
    })]
}
