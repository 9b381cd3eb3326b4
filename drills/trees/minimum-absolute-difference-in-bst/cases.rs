const MOST_NODES: usize = 100;

/// Drawn values often have neighbours 1 apart, so most trees are made from drawn gaps instead.
fn generate(draw: &mut Draw) -> Tree {
    if draw.chance(0.25) {
        return draw.search_tree(root::LEN, root::RANGE);
    }
    let (nodes, gaps) = (
        root::MIN_LEN..=MOST_NODES,
        1..=draw.pick(&[9, 50, root::MAX / MOST_NODES as i32]),
    );
    let mut tree = draw.tree_like(nodes.clone(), gaps.clone(), |rng| {
        let len = rng.len(nodes);
        rng.ints(len, gaps)
    });
    let mut sum = if draw.chance(0.4) { -tree.values[0] } else { 0 };
    for value in &mut tree.values {
        sum += *value;
        *value = sum;
    }
    tree
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // No gap is 1, so that no solution can stop early.
    let mut spaced = |shape, nodes: usize| {
        let step = root::MAX / root::MAX_LEN as i32;
        let mut values = Vec::from_iter((0..nodes as i32).map(|at| at * step));
        values[rng.below(nodes)] += step / 2;
        rng.tree(shape, &values)
    };
    vec![
        Large::growing("a full tree", [250, root::MAX_LEN], |nodes| {
            spaced(TreeShape::Balanced, nodes)
        })
        .exposes("compares-every-pair"),
        Large::new("one long zigzag", spaced(TreeShape::Zigzag, Tree::DEEP)),
    ]
}

fn brute(tree: Tree) -> Option<u32> {
    let values = &tree.values;
    let gaps_before = |at: usize| {
        values[..at]
            .iter()
            .map(move |other| other.abs_diff(values[at]))
    };
    (0..values.len()).flat_map(gaps_before).min()
}
