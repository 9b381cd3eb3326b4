use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_balanced(root: Tree) -> bool {
        height(&root).is_some()
    }
}

/// It is `None` if the subtree is not balanced.
fn height(node: &Tree) -> Option<i32> {
    let Some(node) = node else { return Some(0) };
    let node = node.borrow();
    let (left, right) = (height(&node.left)?, height(&node.right)?);
    ((left - right).abs() <= 1).then_some(1 + left.max(right))
}
