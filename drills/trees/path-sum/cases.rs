fn generate(draw: &mut Draw) -> (Tree, i32) {
    let (tree, sum) = draw.tree_with_sum(root::LEN, root::RANGE);
    let miss = draw.pick(&[0, 0, 0, 0, 0, 0, 1, -1]);
    (tree, (sum + miss).clamp(target_sum::MIN, target_sum::MAX))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let zeros = Tree::complete(vec![0; root::MAX_LEN]);
    let half = Tree::DEEP / 2;
    let values = [vec![root::MAX; half], vec![root::MIN; half]].concat();
    vec![
        Large::new("no path has the sum", (zeros, 1)),
        Large::new(
            "a long chain whose sum rises and falls",
            (rng.tree(TreeShape::RightChain, &values), 0),
        ),
        Large::new(
            "a long chain with leaves",
            (
                rng.random_tree(TreeShape::Comb, Tree::DEEP, -3..=3),
                target_sum::MAX,
            ),
        ),
    ]
}

/// Climbs from each leaf.
fn brute(tree: Tree, target: i32) -> bool {
    let paths = tree.leaf_paths();
    paths.iter().any(|path| path.iter().sum::<i32>() == target)
}
