/// Nodes that are close from left to right have their ancestor far from the root.
fn generate(draw: &mut Draw) -> (Tree, i32, i32) {
    let tree = draw.distinct_tree(root::LEN, root::RANGE);
    let mut nodes = tree.in_order();
    let (p, reach) = (draw.pick(&nodes), draw.pick(&[2, 4, root::MAX_LEN]));
    nodes.retain(|q| (1..=reach).contains(&q.abs_diff(p)));
    let (p, q) = (tree.values[p], tree.values[draw.pick(&nodes)]);
    (tree, p, q)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut case = |shape, nodes: usize, p: usize, q: usize| {
        let values = rng.distinct(nodes, 0..=2 * nodes as i32);
        (rng.tree(shape, &values), values[p], values[q])
    };
    vec![
        Large::new(
            "two leaves of a full tree",
            case(TreeShape::Balanced, root::MAX_LEN, 70_002, 70_000),
        ),
        Large::growing("the end of a long chain", [60, Tree::DEEP], |nodes| {
            case(TreeShape::LeftChain, nodes, 0, 1)
        })
        .exposes("searches-again"),
    ]
}

fn brute(tree: Tree, p: i32, q: i32) -> Option<i32> {
    let (p, q) = (tree.path_to(p)?, tree.path_to(q)?);
    Some(tree.values_by_path()[common_prefix(&p, &q)])
}
