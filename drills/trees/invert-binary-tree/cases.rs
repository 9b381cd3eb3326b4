const CASE_COUNT: usize = 200;

/// Small, since a subtree that is hung on both sides by mistake doubles at each level.
fn generate(draw: &mut Draw) -> Tree {
    draw.tree(0..=10, root::RANGE)
}

fn brute(mut tree: Tree) -> Tree {
    std::mem::swap(&mut tree.left, &mut tree.right);
    tree
}
