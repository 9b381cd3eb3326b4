fn generate(draw: &mut Draw) -> (Tree, Tree) {
    // A solution that writes a filler for each missing child cannot tell trees apart if all their
    // nodes hold that filler.
    let range = if draw.chance(0.3) {
        let filler = draw.pick(&[0, 0, -1, -1, p::MIN, p::MAX]);
        filler..=filler
    } else {
        p::RANGE
    };
    let tree = draw.tree(0..=p::MAX_LEN - 1, range.clone());
    if !draw.chance(0.65) {
        return (tree.clone(), tree);
    }
    let other = draw.near_copy(&tree, range);
    if draw.chance(0.5) {
        (other, tree)
    } else {
        (tree, other)
    }
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, p::MAX_LEN, p::RANGE);
    let chain = rng.tree(TreeShape::RightChain, &[0; p::MAX_LEN]);
    let mut other = chain.clone();
    other.values[p::MAX_LEN - 1] = 1;
    vec![
        Large::new("two full trees", (&full, &full)),
        Large::new("chains that differ in the last node", (chain, other)),
    ]
}

fn brute(p: Tree, q: Tree) -> bool {
    p.values_by_path() == q.values_by_path()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "two deep trees",
        [16, 16_000],
        |nodes| {
            let tree = rng.random_tree(TreeShape::LeftChain, nodes, 0..=9);
            (tree.clone(), tree)
        },
    )]
}
