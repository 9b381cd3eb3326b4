const CASE_COUNT: usize = 400;

/// One of the tree's own subtrees, often with a flaw. Few values make many false starts.
fn generate(draw: &mut Draw) -> (Tree, Tree) {
    let range = draw.pick(&[0..=2, root::RANGE]);
    let tree = draw.tree(1..=60, range.clone());
    let sub = subtree(&tree, draw.pick(&tree.in_order()));
    let flawed = draw.chance(0.7);
    let sub = if flawed {
        draw.near_copy(&sub, range)
    } else {
        sub
    };
    (tree, sub)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let wide = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let half = wide
        .root
        .and_then(|root| wide.right[root])
        .map(|node| subtree(&wide, node));
    let chain = rng.tree(TreeShape::RightChain, &[1; root::MAX_LEN]);
    let mut almost = rng.tree(TreeShape::RightChain, &[1; 60]);
    almost.values[59] = 2;
    vec![
        Large::new("half of a full tree", (wide, half)),
        Large::new("a chain that almost matches everywhere", (chain, almost)),
    ]
}

fn brute(tree: Tree, sub: Tree) -> Option<bool> {
    let (wanted, nodes) = (sub.values_by_path(), tree.values.len());
    (nodes <= 40).then(|| (0..nodes).any(|node| subtree(&tree, node).values_by_path() == wanted))
}

/// This node and all below it. The other nodes keep their numbers, but cannot be reached.
fn subtree(tree: &Tree, node: usize) -> Tree {
    let mut subtree = tree.clone();
    subtree.root = Some(node);
    subtree
}
