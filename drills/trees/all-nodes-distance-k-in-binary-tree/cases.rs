fn generate(draw: &mut Draw) -> (Tree, i32, i32) {
    let tree = draw.distinct_tree(root::LEN, root::RANGE);
    let target = draw.pick(&tree.values);
    let farthest = draw.pick(&[2, 3, 3, 5, tree.values.len() as i32]);
    (tree, target, draw.uniform_int(0..=farthest))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let values = rng.distinct(root::MAX_LEN, root::RANGE);
    let (full, chain) = (
        rng.tree(TreeShape::Balanced, &values),
        rng.tree(TreeShape::LeftChain, &values),
    );
    vec![
        Large::new("across a full tree", (&full, values[0], 16)),
        Large::new(
            "from end to end of a chain",
            (chain, values[0], root::MAX_LEN - 1),
        ),
        Large::new("the greatest distance", (&full, values[0], k::MAX)),
    ]
}

/// A distance is the turns that two paths from the root do not share.
fn brute(tree: Tree, target: i32, k: usize) -> Option<Vec<i32>> {
    let (start, mut found) = (tree.path_to(target)?, Vec::new());
    for (path, value) in tree.values_by_path() {
        if start.len() + path.len() - 2 * common_prefix(&start, &path).len() == k {
            found.push(value);
        }
    }
    Some(found)
}
