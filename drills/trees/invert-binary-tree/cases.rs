const CASE_COUNT: usize = 200;

/// The trees are small, since a subtree that is attached on both sides by mistake doubles the
/// answer at each level.
fn generate(draw: &mut Draw) -> Tree {
    draw.tree(0..=10, root::RANGE)
}

fn brute(mut tree: Tree) -> Tree {
    std::mem::swap(&mut tree.left, &mut tree.right);
    tree
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::LeftChain, nodes, 0..=9)
    })]
}
