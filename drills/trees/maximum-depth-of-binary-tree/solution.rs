use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        depth(&root)
    }
}

fn depth(node: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    1 + depth(&node.left).max(depth(&node.right))
}
