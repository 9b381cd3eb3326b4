use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn has_path_sum(root: Tree, target_sum: i32) -> bool {
        let Some(node) = root else { return false };
        let node = node.borrow();
        let remaining = target_sum - node.val;
        if node.left.is_none() && node.right.is_none() {
            return remaining == 0;
        }
        Self::has_path_sum(node.left.clone(), remaining)
            || Self::has_path_sum(node.right.clone(), remaining)
    }
}
