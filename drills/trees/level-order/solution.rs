use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn values_by_depth(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while let Some(node) = queue.pop_front() {
            let node = node.borrow();
            values.push(node.val);
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        values
    }
}
