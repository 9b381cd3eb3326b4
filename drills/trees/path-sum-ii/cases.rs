fn generate(draw: &mut Draw) -> (Tree, i32) {
    draw.tree_with_sum(root::LEN, root::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let zeros = Tree::complete(vec![0; root::MAX_LEN]);
    let comb = rng.random_tree(TreeShape::Comb, Tree::DEEP, -3..=3);
    vec![
        Large::new("every path counts", (zeros, 0)),
        Large::new("a long chain with leaves", (comb, 1)),
    ]
}

/// Climbs from each leaf.
fn brute(tree: Tree, target: i32) -> Vec<Vec<i32>> {
    let mut paths = tree.leaf_paths();
    paths.retain(|path| path.iter().sum::<i32>() == target);
    paths
}
