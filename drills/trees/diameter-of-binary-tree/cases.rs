/// Under a new root with nothing on its other side, the longest path seldom reaches the top.
fn generate(draw: &mut Draw) -> Tree {
    let mut tree = draw.tree(root::LEN, root::RANGE);
    if draw.chance(0.3) {
        let (left, right) = draw.pick(&[(tree.root, None), (None, tree.root)]);
        tree.root = Some(tree.values.len());
        tree.values.push(0);
        tree.left.push(left);
        tree.right.push(right);
    }
    tree
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let deep = |nodes| rng.random_tree(TreeShape::Zigzag, nodes, root::RANGE);
    vec![
        Large::new("a full tree", full),
        Large::growing("one long zigzag", [60, Tree::DEEP], deep)
            .exposes("heights-worked-out-again"),
    ]
}

/// Measures the path between every two nodes.
fn brute(tree: Tree) -> Option<usize> {
    let paths = (tree.values.len() <= 40).then(|| tree.values_by_path())?;
    let mut best = 0;
    for a in paths.keys() {
        for b in paths.keys() {
            best = best.max(a.len() + b.len() - 2 * common_prefix(a, b).len());
        }
    }
    Some(best)
}
