use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn flatten(root: &mut Tree) {
        let mut next = root.clone();
        while let Some(node) = next {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                let mut last = left.clone();
                loop {
                    let right = last.borrow().right.clone();
                    let Some(right) = right else { break };
                    last = right;
                }
                last.borrow_mut().right = node.right.take();
                node.right = Some(left);
            }
            next = node.right.clone();
        }
    }
}
