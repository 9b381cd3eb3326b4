const CASE_COUNT: usize = 200;

/// Groups the preorder by depth.
fn brute(tree: Tree) -> Vec<Vec<i32>> {
    let mut levels: Vec<Vec<i32>> = Vec::new();
    for (path, value) in tree.values_by_path() {
        levels.resize(levels.len().max(path.len() + 1), Vec::new());
        levels[path.len()].push(value);
    }
    levels
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::LeftChain, nodes, 0..=9)
    })]
}
