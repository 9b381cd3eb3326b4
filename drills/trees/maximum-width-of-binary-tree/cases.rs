/// Any deeper, and places that are numbered from the root overflow, as in many accepted solutions.
const MOST_LEVELS: usize = 30;

fn generate(draw: &mut Draw) -> Tree {
    draw.tree(1..=MOST_LEVELS, root::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = rng.random_tree(TreeShape::Balanced, root::MAX_LEN, root::RANGE);
    let arms = |levels: usize| {
        let reach = levels as i32 - 1;
        Tree::from_ranks(&Vec::from_iter((-reach..=reach).map(|at| (at.abs(), at))))
    };
    // The left arm ends in a step to the right, so the width is one short of a power of two.
    let reach = MOST_LEVELS as i32 - 1;
    let mut ranks = Vec::from_iter((-reach..=reach).map(|at| (at.abs(), at)));
    ranks.swap(0, 1);
    vec![
        Large::new("a full tree", full),
        Large::new("a great, odd width", Tree::from_ranks(&ranks)),
        Large::growing("two arms that spread apart", [4, MOST_LEVELS], arms)
            .work_of(|levels| levels)
            .exposes("stores-the-gaps"),
    ]
}

fn valid(tree: Tree) -> Validity {
    require(
        tree.levels().len() <= MOST_LEVELS,
        "the tree has at most 30 levels",
    )
}

/// A node's turns, read as a binary number, are its place on its level.
fn brute(tree: Tree) -> i32 {
    let mut places = vec![Vec::new(); MOST_LEVELS];
    let mut best = 0;
    for path in tree.values_by_path().into_keys() {
        let place = path
            .chars()
            .fold(0, |place, turn| 2 * place + i32::from(turn == 'R'));
        places[path.len()].push(place);
        best = best.max(place - places[path.len()][0] + 1);
    }
    best
}
