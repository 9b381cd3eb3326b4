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
