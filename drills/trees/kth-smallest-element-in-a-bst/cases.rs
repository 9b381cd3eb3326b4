fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.search_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let chain = rng.search_tree(TreeShape::LeftChain, Tree::DEEP, root::RANGE);
    vec![
        Large::new("the last value of a full tree", (full, root::MAX_LEN)),
        Large::new("the middle of a long chain", (chain, Tree::DEEP / 2)),
    ]
}

fn brute(mut tree: Tree, k: usize) -> i32 {
    *tree.values.select_nth_unstable(k - 1).1
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("the third value of a huge tree", [63, 65_535], |nodes| {
            (
                rng.tree(TreeShape::Balanced, &Vec::from_iter(0..nodes as i32)),
                3,
            )
        })
        .work_of(f64::log2),
    ]
}
