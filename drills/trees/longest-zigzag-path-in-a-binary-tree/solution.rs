use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn longest_zig_zag(root: Tree) -> i32 {
        longest(&root, 0, 0)
    }
}

/// `left` and `right` are the zigzags that reach `node` by a step to that side.
fn longest(node: &Tree, left: i32, right: i32) -> i32 {
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    let below = longest(&node.left, right + 1, 0).max(longest(&node.right, 0, left + 1));
    left.max(right).max(below)
}
