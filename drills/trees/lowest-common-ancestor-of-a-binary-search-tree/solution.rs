use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (a, b) = (p?.borrow().val, q?.borrow().val);
        let mut node = root?;
        loop {
            let val = node.borrow().val;
            let next = if a < val && b < val {
                node.borrow().left.clone()
            } else if a > val && b > val {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = next?;
        }
    }
}
