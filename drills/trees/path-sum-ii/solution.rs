use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> Vec<Vec<i32>> {
        let mut paths = Vec::new();
        walk(&root, target_sum, &mut Vec::new(), &mut paths);
        paths
    }
}

fn walk(node: &Tree, remaining: i32, path: &mut Vec<i32>, paths: &mut Vec<Vec<i32>>) {
    let Some(node) = node else { return };
    let node = node.borrow();
    path.push(node.val);
    let remaining = remaining - node.val;
    if remaining == 0 && node.left.is_none() && node.right.is_none() {
        paths.push(path.clone());
    }
    walk(&node.left, remaining, path, paths);
    walk(&node.right, remaining, path, paths);
    path.pop();
}
