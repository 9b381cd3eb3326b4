use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn inorder_values(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut values, mut stack, mut next) = (Vec::new(), Vec::new(), root);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                stack.push(node);
            }
            let Some(node) = stack.pop() else {
                return values;
            };
            values.push(node.borrow().val);
            next = node.borrow().right.clone();
        }
    }
}
