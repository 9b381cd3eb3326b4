fn brute(tree: Tree) -> Vec<Vec<i32>> {
    let mut levels = tree.levels();
    for level in levels.iter_mut().skip(1).step_by(2) {
        level.reverse();
    }
    levels
}
