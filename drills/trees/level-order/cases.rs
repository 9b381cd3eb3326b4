const CASE_COUNT: usize = 200;

/// A stable sort of the preorder by depth.
fn brute(tree: Tree) -> Vec<i32> {
    let mut nodes = Vec::from_iter(tree.values_by_path());
    nodes.sort_by_key(|(path, _)| path.len());
    nodes.iter().map(|&(_, value)| value).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a wide tree", [16, 16_000], |nodes| {
            rng.random_tree(TreeShape::Balanced, nodes, 0..=9)
        }),
        Large::past_limits("a deep tree", [16, 16_000], |nodes| {
            rng.random_tree(TreeShape::LeftChain, nodes, 0..=9)
        }),
    ]
}
