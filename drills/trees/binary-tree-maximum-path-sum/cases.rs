fn generate(draw: &mut Draw) -> Tree {
    let highest = if draw.chance(0.1) { -1 } else { root::MAX };
    draw.tree(root::LEN, root::MIN..=highest)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let deep = |nodes| rng.random_tree(TreeShape::Zigzag, nodes, -500..=root::MAX);
    vec![
        Large::new("a full tree", full),
        Large::growing("one long zigzag", [60, Tree::DEEP], deep).exposes("gains-worked-out-again"),
    ]
}

/// Adds up the path between every two nodes.
fn brute(tree: Tree) -> Option<i32> {
    let paths = (tree.values.len() <= 16).then(|| tree.values_by_path())?;
    let between = |a: &str, b: &str| {
        let top = common_prefix(a, b);
        let below = |end: &str| {
            (top.len() + 1..=end.len())
                .map(|len| paths[&end[..len]])
                .sum::<i32>()
        };
        paths[top] + below(a) + below(b)
    };
    let pairs = paths.keys().flat_map(|a| paths.keys().map(move |b| (a, b)));
    pairs.map(|(a, b)| between(a, b)).max()
}
