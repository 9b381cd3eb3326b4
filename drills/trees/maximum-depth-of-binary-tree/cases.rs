const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let chain = rng.random_tree(TreeShape::RightChain, root::MAX_LEN, root::RANGE);
    // A perfect tree has 8191 nodes. The next in order hangs below its last leaf.
    let ranks = (1..=8192_i32).map(|place| match place {
        8192 => (1, 0),
        _ => (-(place.trailing_zeros() as i32), 0),
    });
    let lopsided = Tree::from_ranks(&Vec::from_iter(ranks));
    let mut cases = rng.large_trees(root::MAX_LEN, root::RANGE);
    cases.push(Large::new("the deepest tree", chain));
    cases.push(Large::new("a full tree with one deeper leaf", lopsided));
    cases
}

fn brute(tree: Tree) -> usize {
    tree.values_by_path()
        .keys()
        .map(|path| path.len() + 1)
        .max()
        .unwrap_or(0)
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::LeftChain, nodes, 0..=9)
    })]
}
