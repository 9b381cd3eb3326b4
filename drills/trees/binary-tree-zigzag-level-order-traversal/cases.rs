fn brute(tree: Tree) -> Vec<Vec<i32>> {
    let mut levels = tree.levels();
    for level in levels.iter_mut().skip(1).step_by(2) {
        level.reverse();
    }
    levels
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a long zigzag",
        [20, Tree::DEEP],
        |nodes| rng.random_tree(TreeShape::Zigzag, nodes, 0..=9),
    )]
}
