const CASE_COUNT: usize = 200;

/// Climbs from each leaf to the root.
fn brute(tree: Tree) -> Vec<i32> {
    let parents = tree.parents();
    let climb = |leaf| std::iter::successors(Some(leaf), |&node| parents[node]);
    let nodes = tree.in_order().into_iter();
    let leaves = nodes.filter(|&node| tree.left[node].or(tree.right[node]).is_none());
    leaves
        .map(|leaf| climb(leaf).map(|node: usize| tree.values[node]).sum())
        .collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::Comb, nodes, 0..=9)
    })]
}
