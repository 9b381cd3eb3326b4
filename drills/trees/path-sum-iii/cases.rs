fn generate(draw: &mut Draw) -> (Tree, i32) {
    if draw.chance(0.8) {
        return draw.tree_with_sum(root::LEN, target_sum::RANGE);
    }
    let target = draw.int(target_sum::RANGE);
    if draw.chance(0.4) {
        return (draw.tree(root::LEN, root::RANGE), target);
    }
    // A chain whose sum is the target only if it wraps round at 32 bits.
    let quarter = draw.pick(&[root::MAX, root::MIN]);
    let mut values = vec![quarter; 4];
    draw.insert_anywhere(&mut values, target.wrapping_sub(quarter.wrapping_mul(4)));
    (Tree::from_ranks(&Vec::from_iter((0..).zip(values))), target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, -5..=5);
    let zeros = rng.random_tree(TreeShape::Zigzag, root::MAX_LEN, 0..=0);
    vec![
        Large::new("a full tree", (full, 3)),
        Large::new("a chain of zeros", (zeros, 0)),
    ]
}

/// Climbs from each node, adding as it goes.
fn brute(tree: Tree, target: i32) -> i32 {
    let mut count = 0;
    for path in tree.root_paths() {
        let mut sum = 0;
        for &value in path.iter().rev() {
            sum += i64::from(value);
            count += i32::from(sum == i64::from(target));
        }
    }
    count
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a deep tree", [16, 16_000], |nodes| {
            (rng.random_tree(TreeShape::Zigzag, nodes, -9..=9), 4)
        })
        .exposes("starts-at-every-node"),
    ]
}
