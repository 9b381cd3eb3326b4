const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Tree {
    if draw.chance(0.7) {
        draw.tree(root::LEN, root::RANGE)
    } else {
        draw.search_tree(root::LEN, root::RANGE)
    }
}

/// Sorts the paths. With M added to each, a node comes after its left subtree and before its right.
fn brute(tree: Tree) -> Vec<i32> {
    let mut nodes = Vec::from_iter(tree.values_by_path());
    nodes.sort_by_cached_key(|(path, _)| format!("{path}M"));
    nodes.iter().map(|&(_, value)| value).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a deep tree", [16, 16_000], |nodes| {
        rng.random_tree(TreeShape::Comb, nodes, 0..=9)
    })]
}
