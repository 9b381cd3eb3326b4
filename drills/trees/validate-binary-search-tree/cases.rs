const CASE_COUNT: usize = 400;

/// A search tree, often with one flaw between two values that are next to each other.
fn generate(draw: &mut Draw) -> Tree {
    if draw.chance(0.08) {
        return draw.tree(root::LEN, root::RANGE);
    }
    let mut tree = draw.search_tree(root::LEN, root::RANGE);
    let last = tree.values.len() - 1;
    if last > 0 && draw.chance(0.6) {
        let at = draw.uniform_int(1..=last as i32) as usize;
        match draw.pick(&[0, 0, 1, 2]) {
            0 => tree.values.swap(at - 1, at),
            1 => tree.values[at] = tree.values[at - 1],
            _ => tree.values[at - 1] = tree.values[at],
        }
    }
    tree
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.search_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let mut flawed = rng.search_tree(TreeShape::Zigzag, Tree::DEEP, root::RANGE);
    flawed.values[Tree::DEEP / 2] = flawed.values[0];
    vec![
        Large::new("a full search tree", full),
        Large::new("a long zigzag with a flaw at the bottom", flawed),
    ]
}

fn brute(tree: Tree) -> bool {
    tree.values_in_order().is_sorted_by(|a, b| a < b)
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "a deep search tree",
        [16, 16_000],
        |nodes| rng.search_tree(TreeShape::Zigzag, nodes, root::RANGE),
    )]
}
