fn generate(draw: &mut Draw) -> (Tree, i32) {
    let tree = draw.search_tree(root::LEN, root::RANGE);
    let val = draw.search_target(&tree.values, val::RANGE);
    (tree, val)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut cases = Vec::new();
    for (name, shape) in TreeShape::LARGE {
        let tree = rng.search_tree(shape, shape.most_nodes(root::MAX_LEN), root::RANGE);
        let val = tree.values[tree.values.len() / 2];
        cases.push(Large::new(name, (tree, val)));
    }
    cases
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a huge tree", [63, 65_535], |nodes| {
            let values = Vec::from_iter(1..=nodes as i32);
            // In this shape, an even index is a leaf.
            (
                rng.tree(TreeShape::Balanced, &values),
                values[nodes / 3 * 2],
            )
        })
        .work_of(f64::log2)
        .exposes("visits-every-node"),
    ]
}

/// Makes no use of the order.
fn brute(tree: Tree, val: i32) -> Tree {
    let root = tree.values.iter().position(|&value| value == val);
    Tree { root, ..tree }
}
