const MOST_LEVELS: usize = 10;

fn generate(draw: &mut Draw) -> Tree {
    made_legal(draw.tree(root::LEN, root::RANGE))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let random = Tree::complete(rng.ints(root::MAX_LEN, root::RANGE));
    let nines = Tree::complete(vec![root::MAX; root::MAX_LEN]);
    vec![
        Large::new("a full tree", made_legal(random)),
        Large::new("a full tree of nines under zeros", made_legal(nines)),
    ]
}

fn valid(tree: Tree) -> Validity {
    require(
        tree.levels().len() <= MOST_LEVELS,
        "the tree has at most 10 levels",
    )?;
    require(fits(&tree), "the answer fits in a signed 32-bit integer")
}

/// Adds up each digit times its place value, climbing from each leaf.
fn brute(tree: Tree) -> i64 {
    let mut sum = 0;
    for path in tree.leaf_paths() {
        for (&digit, place) in path.iter().rev().zip(0..) {
            sum += i64::from(digit) * 10_i64.pow(place);
        }
    }
    sum
}

fn fits(tree: &Tree) -> bool {
    brute(tree.clone()) <= i64::from(i32::MAX)
}

/// Cuts off the levels that are too deep, then sets levels to zero from the top until the sum fits.
fn made_legal(mut tree: Tree) -> Tree {
    let levels = Vec::from_iter(tree.root_paths().iter().map(Vec::len));
    let nodes_at = |level| levels.iter().enumerate().filter(move |it| *it.1 == level);
    for (node, _) in nodes_at(MOST_LEVELS) {
        (tree.left[node], tree.right[node]) = (None, None);
    }
    for level in 1..=MOST_LEVELS {
        if fits(&tree) {
            break;
        }
        for (node, _) in nodes_at(level) {
            tree.values[node] = 0;
        }
    }
    tree
}
