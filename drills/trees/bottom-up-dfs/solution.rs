use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sum_subtrees(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        total(&root);
        root
    }
}

fn total(node: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = node else { return 0 };
    let mut node = node.borrow_mut();
    node.val += total(&node.left) + total(&node.right);
    node.val
}
