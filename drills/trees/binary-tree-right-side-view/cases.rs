fn brute(tree: Tree) -> Vec<i32> {
    tree.levels()
        .iter()
        .map(|level| level[level.len() - 1])
        .collect()
}
