fn generate(draw: &mut Draw) -> Tree {
    Tree::complete(draw.ints(root::LEN, root::RANGE))
}

fn small_space() -> Vec<Tree> {
    Vec::from_iter((0..=130).map(|nodes| Tree::complete(vec![0; nodes])))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut tree = |nodes| Tree::complete(rng.ints(nodes, root::RANGE));
    let power = root::MAX_LEN.next_power_of_two() / 4;
    vec![
        Large::new("the most nodes", tree(root::MAX_LEN)),
        Large::new("only full levels", tree(power - 1)),
        Large::new("one node on the last level", tree(power)),
    ]
}

/// The last level is always a third full, so that no size lets a solution stop early. The work has
/// a third logarithm for the cache misses, which only the large trees have.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let tree = |size: usize| {
        let width = 1_usize << size.ilog2();
        Tree::complete(rng.ints(width + width / 3, 0..=9))
    };
    vec![
        Large::past_limits("a huge tree", [64, 65_536], tree)
            .work_of(|size| size.log2().powi(3))
            .exposes("visits-every-node"),
    ]
}

/// A tree that is read from JSON has its nodes numbered in level order, as `Tree::complete` does.
fn valid(tree: Tree) -> Validity {
    let complete = Tree::complete(tree.values);
    require(
        tree.left == complete.left && tree.right == complete.right,
        "the tree is complete",
    )
}

fn brute(tree: Tree) -> usize {
    tree.values.len()
}
