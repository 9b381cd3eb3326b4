const CASE_COUNT: usize = 200;

/// A stable sort of the preorder by depth.
fn brute(tree: Tree) -> Vec<i32> {
    let mut nodes = Vec::from_iter(tree.values_by_path());
    nodes.sort_by_key(|(path, _)| path.len());
    nodes.iter().map(|&(_, value)| value).collect()
}
