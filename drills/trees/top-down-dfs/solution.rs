use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn leaf_path_sums(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut sums = Vec::new();
        walk(&root, 0, &mut sums);
        sums
    }
}

fn walk(node: &Option<Rc<RefCell<TreeNode>>>, above: i32, sums: &mut Vec<i32>) {
    let Some(node) = node else { return };
    let node = node.borrow();
    let sum = above + node.val;
    if node.left.is_none() && node.right.is_none() {
        sums.push(sum);
    }
    walk(&node.left, sum, sums);
    walk(&node.right, sum, sums);
}
