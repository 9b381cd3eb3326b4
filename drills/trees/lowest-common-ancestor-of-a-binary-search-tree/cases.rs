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
    let longest = rng.search_tree(TreeShape::LeftChain, root::MAX_LEN, root::RANGE);
    vec![
        Large::new(
            "two leaves of a full tree",
            with_nodes(full, 70_002, 70_000),
        ),
        Large::new(
            "the end of a long chain",
            with_nodes(chain, Tree::DEEP - 2, Tree::DEEP - 1),
        ),
        Large::new(
            "the end of the longest chain",
            with_nodes(longest, root::MAX_LEN - 2, root::MAX_LEN - 1),
        )
        .optional(),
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

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two leaves of a huge tree", [63, 65_535], |nodes| {
            let tree = rng.tree(TreeShape::Balanced, &Vec::from_iter(0..nodes as i32));
            with_nodes(tree, nodes * 2 / 3, nodes * 2 / 3 + 2)
        })
        .work_of(f64::log2),
    ]
}
