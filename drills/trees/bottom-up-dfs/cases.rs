const CASE_COUNT: usize = 200;

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.tree(TreeShape::Balanced, &[root::MAX; root::MAX_LEN]);
    let deep = |nodes| rng.random_tree(TreeShape::Zigzag, nodes, root::RANGE);
    vec![
        Large::new("a full tree of the highest values", full),
        Large::growing("one long zigzag", [80, 2500], deep).exposes("sums-again-for-each-node"),
    ]
}

/// Adds each value to all its ancestors.
fn brute(tree: Tree) -> Tree {
    let (parents, mut sums) = (tree.parents(), tree.clone());
    for (node, value) in tree.values.iter().enumerate() {
        for above in std::iter::successors(parents[node], |&above| parents[above]) {
            sums.values[above] += value;
        }
    }
    sums
}
