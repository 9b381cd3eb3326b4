/// The tolerance is relative, so only small values show a mean that was rounded.
fn generate(draw: &mut Draw) -> Tree {
    let range = draw.pick(&[-9..=9, root::RANGE, root::RANGE]);
    draw.tree(root::LEN, range)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut cases = rng.large_trees(root::MAX_LEN, root::RANGE);
    let greatest = Tree::complete(vec![root::MAX; root::MAX_LEN]);
    cases.push(Large::new("the greatest sums", greatest));
    cases
}

/// Groups the preorder by depth.
fn brute(tree: Tree) -> Vec<f64> {
    let mean =
        |level: &Vec<i32>| level.iter().copied().map(f64::from).sum::<f64>() / level.len() as f64;
    tree.levels().iter().map(mean).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a long zigzag",
        [20, Tree::DEEP],
        |nodes| rng.random_tree(TreeShape::Zigzag, nodes, 0..=9),
    )]
}
