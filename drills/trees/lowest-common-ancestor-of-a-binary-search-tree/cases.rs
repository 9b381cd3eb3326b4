/// Values that are close in rank have their ancestor far from the root.
fn generate(draw: &mut Draw) -> (Tree, i32, i32) {
    let tree = draw.search_tree(root::LEN, root::RANGE);
    let nodes: Vec<usize> = (0..tree.values.len()).collect();
    let (p, reach) = (draw.pick(&nodes), draw.pick(&[2, 4, root::MAX_LEN]));
    let near: Vec<usize> = nodes
        .into_iter()
        .filter(|q| (1..=reach).contains(&q.abs_diff(p)))
        .collect();
    let q = draw.pick(&near);
    with_nodes(tree, p, q)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.search_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let chain = rng.search_tree(TreeShape::RightChain, Tree::DEEP, root::RANGE);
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

/// Makes no use of the order.
fn brute(tree: Tree, p: i32, q: i32) -> Option<i32> {
    let paths = tree.values_by_path();
    let path = |wanted| paths.keys().find(|&path| paths[path] == wanted);
    Some(paths[common_prefix(path(p)?, path(q)?)])
}

fn with_nodes(tree: Tree, p: usize, q: usize) -> (Tree, i32, i32) {
    let (p, q) = (tree.values[p], tree.values[q]);
    (tree, p, q)
}
