fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let rising = |nodes| rng.search_tree(TreeShape::RightChain, nodes, root::RANGE);
    vec![
        Large::new("a full tree", full),
        Large::growing("a long rising chain", [60, Tree::DEEP], rising),
    ]
}

/// Climbs from each node.
fn brute(tree: Tree) -> usize {
    let paths = tree.root_paths();
    paths
        .iter()
        .filter(|path| path.iter().max() == path.last())
        .count()
}
