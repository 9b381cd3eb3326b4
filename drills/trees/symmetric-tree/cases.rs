/// With only one value, nothing but the shape tells the halves apart.
fn generate(draw: &mut Draw) -> Tree {
    let values = draw.pick(&[root::RANGE, root::RANGE, 1..=1]);
    let half = draw.tree(0..=root::MAX_LEN / 3, values.clone());
    let mut other = half.clone();
    if draw.chance(0.45) {
        other = draw.near_copy(&half, values.clone());
    }
    if draw.chance(0.75) {
        std::mem::swap(&mut other.left, &mut other.right);
    }
    joined(half, draw.int(values), &other)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut cases = Vec::new();
    for (name, shape) in TreeShape::LARGE {
        let half = rng.random_tree(shape, (root::MAX_LEN - 1) / 2, root::RANGE);
        let mut other = half.clone();
        std::mem::swap(&mut other.left, &mut other.right);
        cases.push(Large::new(name, joined(half, 0, &other)));
    }
    cases
}

fn brute(mut tree: Tree) -> bool {
    let before = tree.values_by_path();
    std::mem::swap(&mut tree.left, &mut tree.right);
    before == tree.values_by_path()
}

/// Puts two trees under a new root.
fn joined(mut tree: Tree, top: i32, right: &Tree) -> Tree {
    let shift = tree.values.len();
    let moved = |link: Option<usize>| link.map(|node| node + shift);
    for (node, &value) in right.values.iter().enumerate() {
        tree.values.push(value);
        tree.left.push(moved(right.left[node]));
        tree.right.push(moved(right.right[node]));
    }
    tree.left.push(tree.root);
    tree.right.push(moved(right.root));
    tree.root = Some(tree.values.len());
    tree.values.push(top);
    tree
}
