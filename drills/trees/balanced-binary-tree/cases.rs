/// A random tree is seldom balanced, so most are grown to be so, or nearly.
fn generate(draw: &mut Draw) -> Tree {
    if draw.chance(0.2) {
        return draw.tree(root::LEN, root::RANGE);
    }
    let (height, flaws) = (draw.len(0..=6) as i32, draw.pick(&[0.0, 0.1, 0.25, 0.5]));
    let mut nodes = Vec::new();
    grow(draw, height, flaws, &mut nodes);
    Tree::from_ranks(&nodes)
}

/// `flaws` is the chance that a node's subtrees differ in height by 2.
fn grow(draw: &mut Draw, height: i32, flaws: f64, nodes: &mut Vec<(i32, i32)>) {
    if height <= 0 {
        return;
    }
    let gap = if draw.chance(flaws) {
        2
    } else {
        draw.pick(&[0, 1, 1])
    };
    let (left, right) = draw.pick(&[(0, gap), (gap, 0)]);
    grow(draw, height - 1 - left, flaws, nodes);
    nodes.push((-height, draw.int(root::RANGE)));
    grow(draw, height - 1 - right, flaws, nodes);
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let complete = Tree::complete(rng.ints(root::MAX_LEN, root::RANGE));
    vec![
        Large::new("a complete tree", complete),
        Large::growing("one long zigzag", [60, Tree::DEEP], |nodes| {
            rng.random_tree(TreeShape::Zigzag, nodes, root::RANGE)
        }),
    ]
}

/// Compares the longest paths that go left and right at each node.
fn brute(tree: Tree) -> bool {
    let paths = tree.values_by_path();
    let reach = |top: &str, turn: char| {
        let start = format!("{top}{turn}");
        let below = paths.keys().filter(|path| path.starts_with(&start));
        below.map(String::len).max().unwrap_or(top.len())
    };
    paths
        .keys()
        .all(|top| reach(top, 'L').abs_diff(reach(top, 'R')) <= 1)
}
