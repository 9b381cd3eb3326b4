/// A node with two children is the hard case, so it is chosen often.
fn generate(draw: &mut Draw) -> (Tree, i32) {
    let tree = draw.search_tree(root::LEN, root::RANGE);
    let mut forks = tree.in_order();
    forks.retain(|&node| tree.left[node].and(tree.right[node]).is_some());
    let key = if !forks.is_empty() && draw.chance(0.55) {
        tree.values[draw.pick(&forks)]
    } else {
        draw.search_target(&tree.values, key::RANGE)
    };
    (tree, key)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.search_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let top = full.values[full.root.unwrap_or_default()];
    let deep = rng.search_tree(TreeShape::Zigzag, Tree::DEEP, root::RANGE);
    let bottom = deep.values[Tree::DEEP / 2];
    vec![
        Large::new("the root of a full tree", (full, top)),
        Large::new("the end of a long zigzag", (deep, bottom)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a huge tree", [63, 65_535], |nodes| {
            let values = Vec::from_iter(0..nodes as i32);
            // In this shape, such an index is the parent of two leaves.
            let key = values[nodes / 6 * 4 + 1];
            (rng.tree(TreeShape::Balanced, &values), key)
        })
        .work_of(f64::log2)
        .exposes("visits-every-node"),
    ]
}

/// Builds a chain of the other values.
fn brute(tree: Tree, key: i32) -> Tree {
    Tree::from_ranks(&Vec::from_iter((0..).zip(others(&tree, key))))
}

fn check(tree: Tree, key: i32, _: Tree, got: Tree) -> Validity {
    let in_order = got.values_in_order();
    require(!in_order.contains(&key), "`key` is not in the result")?;
    require(
        others(&got, key) == others(&tree, key),
        "the result has each of the other values once, and no more",
    )?;
    require(in_order.is_sorted(), "the result is a search tree")
}

/// The values other than `key`, in ascending order.
fn others(tree: &Tree, key: i32) -> Vec<i32> {
    let mut values = tree.values.clone();
    values.retain(|&value| value != key);
    values.sort_unstable();
    values
}
