/// `with_leaves` makes up to three nodes for each leaf, and a change adds up to two leaves.
const MOST_LEAVES: usize = root1::MAX_LEN / 3 - 3;

/// The leaves are equal or nearly so, and the shapes are unrelated.
fn generate(draw: &mut Draw) -> (Tree, Tree) {
    let mut first = draw.ints(1..=MOST_LEAVES, root1::RANGE);
    let mut second = first.clone();
    let at = draw.uniform_int(0..=first.len() as i32 - 1) as usize;
    if draw.chance(0.65) {
        match draw.uniform_int(0..=5) {
            0 => second[at] = draw.int(root2::RANGE),
            1 => second.push(draw.int(root2::RANGE)),
            2 => second.insert(at, first[at]),
            3 => second.swap(at, (at + 1) % first.len()),
            4 => second.reverse(),
            _ => {
                // These are equal as text, if nothing separates the values.
                let [a, b, c] = [(); 3].map(|()| draw.uniform_int(1..=9));
                first.extend([a, 10 * b + c]);
                second.extend([10 * a + b, c]);
            }
        }
    }
    if draw.chance(0.5) {
        std::mem::swap(&mut first, &mut second);
    }
    (with_leaves(draw, &first), with_leaves(draw, &second))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let full = Tree::complete(rng.ints(root1::MAX_LEN, root1::RANGE));
    let mut other = full.clone();
    let last = full.in_order()[root1::MAX_LEN - 1];
    other.values[last] = (full.values[last] + 1) % root2::MAX;
    let left = rng.tree(TreeShape::LeftChain, &[root1::MAX; root1::MAX_LEN]);
    let right = rng.tree(TreeShape::RightChain, &[root2::MAX; root2::MAX_LEN]);
    vec![
        Large::new("two full trees", (&full, &full)),
        Large::new("only the last leaves differ", (&full, other)),
        Large::new("two long chains", (left, right)),
    ]
}

/// Takes the end of each path to a leaf.
fn brute(first: Tree, second: Tree) -> bool {
    let leaves = |tree: Tree| tree.leaf_paths().into_iter().map(|mut path| path.pop());
    leaves(first).eq(leaves(second))
}

/// A tree of a drawn shape with these leaves. In left-to-right order each inner node is beside a
/// leaf, whose rank is higher, so it has a child.
fn with_leaves(draw: &mut Draw, leaves: &[i32]) -> Tree {
    let inner = |draw: &mut Draw| (draw.uniform_int(0..=99), draw.int(root1::RANGE));
    let mut nodes = Vec::new();
    for at in 0..=leaves.len() {
        let is_between = (1..leaves.len()).contains(&at);
        for _ in 0..usize::from(is_between) + usize::from(draw.chance(0.25)) {
            nodes.push(inner(draw));
        }
        nodes.extend(leaves.get(at).map(|&value| (i32::MAX, value)));
    }
    Tree::from_ranks(&nodes)
}
