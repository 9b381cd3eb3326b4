use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn inorder_successor(root: Tree, p: Tree) -> Tree {
        let value = p?.borrow().val;
        let (mut successor, mut next) = (None, root);
        while let Some(node) = next {
            if node.borrow().val > value {
                next = node.borrow().left.clone();
                successor = Some(node);
            } else {
                next = node.borrow().right.clone();
            }
        }
        successor
    }
}
