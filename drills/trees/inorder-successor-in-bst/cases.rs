fn generate(draw: &mut Draw) -> (Tree, i32) {
    let tree = draw.search_tree(root::LEN, root::RANGE);
    let p = draw.pick(&tree.values);
    (tree, p)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut cases = Vec::new();
    for (name, shape) in TreeShape::LARGE {
        let tree = rng.search_tree(shape, shape.most_nodes(root::MAX_LEN), root::RANGE);
        let p = tree.values[tree.values.len() / 2];
        cases.push(Large::new(name, (tree, p)));
    }
    cases
}

/// Makes no use of the order.
fn brute(tree: Tree, p: i32) -> Option<i32> {
    tree.values.into_iter().filter(|&value| value > p).min()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a huge tree", [63, 65_535], |nodes| {
            let values = Vec::from_iter(0..nodes as i32);
            (
                rng.tree(TreeShape::Balanced, &values),
                values[nodes * 2 / 3],
            )
        })
        .work_of(f64::log2),
    ]
}
