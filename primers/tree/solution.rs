use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn sum_leaves(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        // None is an empty tree, or a missing child.
        let Some(node) = root else { return 0 };
        let node = node.borrow(); // borrow a node to read its fields
        if node.left.is_none() && node.right.is_none() {
            return node.val; // a leaf has no children
        }
        // Each child is the root of a subtree. clone copies only a pointer.
        let left = Self::sum_leaves(node.left.clone());
        let right = Self::sum_leaves(node.right.clone());
        left + right
    }
}
