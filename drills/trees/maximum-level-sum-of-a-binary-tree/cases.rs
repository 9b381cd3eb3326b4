/// Narrow ranges give ties, and negative ones give trees with no sum as great as 0.
fn generate(draw: &mut Draw) -> Tree {
    let range = draw.pick(&[
        -2..=2,
        0..=3,
        -9..=9,
        -9..=-1,
        root::MIN..=-1,
        root::RANGE,
        root::RANGE,
    ]);
    let mut tree = draw.tree(root::LEN, range.clone());
    // The root alone would often be the best level, above all among negative values.
    if let Some(top) = tree.root.filter(|_| draw.chance(0.5)) {
        tree.values[top] = *range.start();
    }
    tree
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut cases = rng.large_trees(root::MAX_LEN, root::RANGE);
    let greatest = Tree::complete(vec![root::MAX; root::MAX_LEN]);
    cases.push(Large::new("the greatest sums", greatest));
    cases
}

/// Groups the preorder by depth, and looks for the first level that none beats.
fn brute(tree: Tree) -> Option<usize> {
    let sums: Vec<i32> = tree
        .levels()
        .iter()
        .map(|level| level.iter().sum())
        .collect();
    let best = sums
        .iter()
        .position(|sum| sums.iter().all(|other| other <= sum))?;
    Some(best + 1)
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a long zigzag",
        [20, Tree::DEEP],
        |nodes| rng.random_tree(TreeShape::Zigzag, nodes, 0..=9),
    )]
}
