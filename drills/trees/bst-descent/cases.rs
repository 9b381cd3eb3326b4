fn generate(draw: &mut Draw) -> (Tree, i32) {
    let tree = draw.search_tree(root::LEN, root::RANGE);
    let x = if tree.values.is_empty() {
        draw.int(x::RANGE)
    } else {
        draw.search_target(&tree.values, x::RANGE)
    };
    (tree, x)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.search_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let deep = rng.search_tree(TreeShape::Zigzag, Tree::DEEP, root::RANGE);
    let bottom = deep.values[Tree::DEEP / 2] + 1;
    vec![
        Large::new("a full tree", (full, x::MAX / 3)),
        Large::new("one long zigzag", (deep, bottom)),
    ]
}

/// Makes no use of the order.
fn brute(tree: Tree, x: i32) -> Vec<i32> {
    let floor = tree.values.iter().filter(|&&value| value <= x).max();
    let ceiling = tree.values.iter().filter(|&&value| value >= x).min();
    vec![*floor.unwrap_or(&-1), *ceiling.unwrap_or(&-1)]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a huge tree", [63, 65_535], |nodes| {
            let evens = Vec::from_iter((0..nodes as i32).map(|at| 2 * at));
            (
                rng.tree(TreeShape::Balanced, &evens),
                evens[nodes * 2 / 3] + 1,
            )
        })
        .work_of(f64::log2)
        .exposes("visits-every-node"),
    ]
}
