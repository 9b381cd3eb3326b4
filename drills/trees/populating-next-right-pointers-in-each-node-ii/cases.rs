/// The values differ, so that a link to the wrong node shows in the answer.
fn generate(draw: &mut Draw) -> Tree {
    draw.distinct_tree(0..=150, root::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    rng.large_trees(root::MAX_LEN, root::RANGE)
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a wide tree", [40, 40_000], |nodes| {
        rng.random_tree(TreeShape::Balanced, nodes, root::RANGE)
    })]
}

/// The paths of one length are in order from left to right.
fn brute(tree: Tree) -> Vec<Vec<i32>> {
    let mut levels: Vec<Vec<i32>> = Vec::new();
    for (path, value) in tree.values_by_path() {
        levels.resize(levels.len().max(path.len() + 1), Vec::new());
        levels[path.len()].push(value);
    }
    levels
}
