const CASE_COUNT: usize = 200;

/// Groups the preorder by depth.
fn brute(tree: Tree) -> Vec<Vec<i32>> {
    let mut levels: Vec<Vec<i32>> = Vec::new();
    for (path, value) in tree.values_by_path() {
        levels.resize(levels.len().max(path.len() + 1), Vec::new());
        levels[path.len()].push(value);
    }
    levels
}
