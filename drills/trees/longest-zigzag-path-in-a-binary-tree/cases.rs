fn large(rng: &mut Rng) -> Vec<Large> {
    let random = rng.random_tree(TreeShape::Random, root::MAX_LEN, root::RANGE);
    let deep = |nodes| rng.random_tree(TreeShape::Zigzag, nodes, root::RANGE);
    vec![
        Large::new("the most nodes", random),
        Large::growing("one long zigzag", [60, Tree::DEEP], deep)
            .exposes("starts-again-at-every-node"),
    ]
}

/// Splits the turns that lead to each node wherever one repeats.
fn brute(tree: Tree) -> usize {
    let mut best = 0;
    for path in tree.values_by_path().keys() {
        for zigzag in path.as_bytes().chunk_by(|a, b| a != b) {
            best = best.max(zigzag.len());
        }
    }
    best
}
